// Lets a job's `{ onProgress }` cross to the worker, which a function cannot do by itself.
import { transferHandlers } from "comlink";
import type { Control, Progress } from "matgpr";

transferHandlers.set("control", {
  canHandle: (value): value is Control => typeof Object(value).onProgress === "function",
  serialize({ onProgress }: Control) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => onProgress?.(data);
    return [port2, [port2]];
  },
  deserialize: (port: MessagePort): Control => ({
    onProgress: (progress: Progress) => port.postMessage(progress),
  }),
});
