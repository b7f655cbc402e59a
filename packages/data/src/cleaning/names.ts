import { Frame, type TableLike } from "../frame.ts";
import { type Cleaned, cleaned } from "./cleaned.ts";

/** In the order of their code points, from α. Sigma has two forms. */
const GREEK = (
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho " +
  "sigma sigma tau upsilon phi chi psi omega"
).split(" ");

/** "ΔH (µJ/Å²)" gives "delta_h_uj_angstrom2". Letters of every script are kept. */
export function slug(name: string): string {
  const spelled = name
    .normalize("NFKC")
    .replace(/(?<!\p{L})Å(?!\p{L})/gu, "angstrom")
    .toLowerCase()
    .normalize("NFKC")
    .replace(/(?<!\p{L})μ(?=[a-zω])/gu, "u")
    .replaceAll("°", " deg")
    .replaceAll("%", " percent ")
    .replaceAll("∆", "δ")
    // A Greek letter on its own is a symbol; several in a row are a word.
    .replace(
      /(?<!\p{sc=Greek})[α-ω](?!\p{sc=Greek})/gu,
      (letter) => ` ${GREEK[letter.charCodeAt(0) - "α".charCodeAt(0)]} `,
    );
  return (
    spelled
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("_")
      .normalize("NFKC") ?? "column"
  );
}

/** Gives every column a distinct name in lower-case snake_case. A name that is one already stays. */
export function normalizeColumnNames(
  table: TableLike,
): Cleaned<{ renamed: { from: string; to: string }[] }> {
  const frame = Frame.from(table);
  const slugs = frame.names.map(slug);
  const reserved = new Set(slugs);
  const taken = new Set(frame.names.filter((name, place) => name === slugs[place]));
  const repeats = new Map<string, number>();
  const pairs = frame.names.map((from, place) => {
    const stem = slugs[place];
    let to = stem;
    if (from !== stem && taken.has(stem)) {
      do {
        repeats.set(stem, (repeats.get(stem) ?? 1) + 1);
        to = `${stem}_${repeats.get(stem)}`;
      } while (reserved.has(to));
    }
    taken.add(to);
    return { from, to };
  });
  return cleaned(frame.holding(new Map(pairs.map(({ from, to }) => [to, frame.column(from)]))), {
    renamed: pairs.filter(({ from, to }) => from !== to),
  });
}
