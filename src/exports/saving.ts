export { loadModel, modelFromJson, parseModel } from "../with-parts.ts";
