/** A SHA-256 of some content, as text. Each part is hashed with the hash so far, so the cuts count too. */
export async function digestOf(
  parts: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  signal?: AbortSignal,
): Promise<string> {
  const hash = async (part: string | Uint8Array): Promise<string> => {
    const bytes = typeof part === "string" ? new TextEncoder().encode(part) : part;
    const sum = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
    return Array.from(new Uint8Array(sum), (byte) => byte.toString(16).padStart(2, "0")).join("");
  };
  let digest = "";
  for await (const part of parts) {
    signal?.throwIfAborted();
    digest = await hash(digest + (await hash(part)));
  }
  return digest;
}
