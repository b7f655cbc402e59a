import * as tf from "@tensorflow/tfjs";
import { afterEach, beforeEach, expect } from "vitest";

/** Fails any test that leaves more tensors behind than its variables. */
export function forbidLeaks() {
  tf.env().set("IS_NODE", false); // Silences the advice to install tfjs-node.
  beforeEach(() => tf.setBackend("cpu").then(() => {}));
  afterEach(() => {
    tf.disposeVariables();
    expect(tf.memory()).toMatchObject({ numTensors: 0, numBytes: 0 });
  });
}
