/** Whether Node's modules can be asked for at run time, which keeps them out of browser bundles. */
export const isNode: boolean = typeof globalThis.process?.getBuiltinModule === "function";
