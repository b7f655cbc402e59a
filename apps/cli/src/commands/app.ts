import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { MatgprError } from "@matgpr/linalg";
import sirv from "sirv";
import { note } from "../terminal.ts";

/** The build puts it beside the command's own folder. */
const WORKBENCH = fileURLToPath(new URL("../workbench", import.meta.url));
const LOOPBACK = "127.0.0.1";
const HEADERS = new Map([
  // Cross-origin isolation lets the page's workers share memory, and so use every core.
  ["Cross-Origin-Opener-Policy", "same-origin"],
  ["Cross-Origin-Embedder-Policy", "require-corp"],
  ["Cache-Control", "no-cache"],
]);

export async function app({ port }: { readonly port: number }): Promise<void> {
  if (!existsSync(WORKBENCH))
    throw new MatgprError("This copy of matgpr has no workbench. Build it with npm run build.", {
      code: "file",
    });
  const serve = sirv(WORKBENCH, { etag: true });
  const server = createServer((request, response) => serve(request, response.setHeaders(HEADERS)));
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (cause) {
    throw new MatgprError(
      `Cannot serve on port ${port} (${(cause as Error).message}). Choose another with --port.`,
      { code: "invalid-option", cause },
    );
  }
  const bound = server.address() as AddressInfo;
  console.log(`http://${bound.address}:${bound.port}/`);
  note("Open that address in a browser on this computer. Ctrl-C stops the server.");
}
