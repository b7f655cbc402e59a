// A page that has the built package, with @matgpr/tfjs and TensorFlow.js's GPU backends beside it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "../paths.ts";
import { openBrowser } from "./page.ts";

/** A real GPU if there is one, and SwiftShader if not. */
const GPU_FLAGS = ["--enable-gpu", "--enable-unsafe-webgpu", "--enable-unsafe-swiftshader"];

const ENTRY = `
  import "@tensorflow/tfjs-backend-cpu";
  import "@tensorflow/tfjs-backend-webgl";
  import "@tensorflow/tfjs-backend-webgpu";
  import "@tensorflow/tfjs-core/dist/register_all_gradients";
  import * as tf from "@tensorflow/tfjs-core";
  import * as parts from "./src/index.ts";

  tf.env().set("SOFTWARE_WEBGL_ENABLED", true);
  globalThis.tensorflow = async (backend) => {
    if (!(await tf.setBackend(backend))) throw new Error("This browser has no " + backend + ".");
    return { tf, ...parts };
  };
`;

declare global {
  /** In that page: starts a backend, and gives @matgpr/tfjs with TensorFlow.js as `tf`. */
  function tensorflow(backend: string): Promise<typeof import("@matgpr/tfjs")>;
}

export async function openWithTensorFlow(): ReturnType<typeof openBrowser> {
  const folder = mkdtempSync(join(tmpdir(), "matgpr-"));
  const outfile = join(folder, "tensorflow.js");
  buildSync({
    stdin: { contents: ENTRY, resolveDir: join(ROOT, "packages/tfjs") },
    outfile,
    bundle: true,
    format: "esm",
    tsconfigRaw: {
      compilerOptions: { paths: { "@matgpr/*": [join(ROOT, "packages/*/src/index.ts")] } },
    },
  });
  const browser = await openBrowser([outfile], GPU_FLAGS).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  return {
    ...browser,
    async visit(isolated) {
      const visit = await browser.visit(isolated);
      await visit.page.evaluate('import("/tensorflow.js").then(() => {})');
      return visit;
    },
  };
}
