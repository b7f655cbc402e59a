import "@tensorflow/tfjs-backend-cpu";

export * from "@tensorflow/tfjs-core";
export { layers, sequential } from "@tensorflow/tfjs-layers";
