import type { Column } from "@matgpr/data";

/** A row that has a place in a batch. */
export interface Placed {
  readonly id: number;
  readonly score: number;
  /** In a diverse batch, to the nearest earlier pick, in standard deviations; NaN for the first. */
  readonly distance?: number;
}

/** For each of some rows, whether, when and at what score it was picked. */
export function batchColumnsOf(
  ids: readonly number[],
  picks: readonly Placed[],
): Record<string, Column> {
  const places = new Map(picks.map(({ id }, place) => [id, place]));
  const column = (valueOf: (place: number) => number | undefined): (number | null)[] =>
    ids.map((id) => (places.has(id) ? (valueOf(places.get(id) as number) ?? null) : null));
  return {
    matgpr_batch_selected: ids.map((id) => places.has(id)),
    matgpr_batch_order: column((place) => place + 1),
    matgpr_batch_score: column((place) => picks[place].score),
    ...(picks.every((pick) => "distance" in pick) && {
      matgpr_diversity_distance: column((place) => picks[place].distance),
    }),
  };
}
