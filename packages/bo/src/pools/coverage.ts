// How a pool lies beside the measured rows: where predictions for it would be extrapolations.
import { Frame, numbersOrGaps, type Table, type TableLike, toLabel, toTable } from "@matgpr/data";
import { checkOptionNames, quantile } from "@matgpr/linalg";
import { labelColumns, numericColumns } from "./columns.ts";
import { known } from "./diagnostics.ts";

const sharedWith = (other: Frame, names: readonly string[]): string[] =>
  names.filter((name) => other.find(name) !== undefined);

/** One row for each numeric column; by default those that both tables have. */
export function featureCoverage(
  candidates: TableLike,
  reference: TableLike,
  options: { readonly featureColumns?: readonly string[] } = {},
): Table {
  checkOptionNames(options, ["featureColumns"], "featureCoverage");
  const frames = [candidates, reference].map((table) => Frame.from(table));
  const { featureColumns = sharedWith(frames[1], numericColumns(frames[0])) } = options;
  return toTable(
    featureColumns.map((feature) => {
      const [own, other] = frames.map((frame) => {
        const values = known(numbersOrGaps(frame, feature));
        const [min, max] = [quantile(values, 0), quantile(values, 1)];
        const share = (test: (value: number) => boolean): number =>
          values.filter(test).length / values.length;
        return {
          count: values.length,
          gaps: frame.rowCount - values.length,
          min,
          max,
          span: max - min,
          share,
        };
      });
      const overlap = Math.min(own.max, other.max) - Math.max(own.min, other.min);
      const [below, above] = [
        own.share((value) => value < other.min),
        own.share((value) => value > other.max),
      ];
      return {
        feature,
        candidate_count: own.count,
        candidate_missing_or_invalid_count: own.gaps,
        reference_count: other.count,
        reference_missing_or_invalid_count: other.gaps,
        candidate_min: own.min,
        candidate_max: own.max,
        candidate_span: own.span,
        reference_min: other.min,
        reference_max: other.max,
        reference_span: other.span,
        reference_range_covered_fraction:
          other.span === 0 ? Number(overlap >= 0) : Math.max(0, overlap) / other.span,
        candidate_outside_reference_fraction: below + above,
        candidate_below_reference_fraction: below,
        candidate_above_reference_fraction: above,
        reference_outside_candidate_fraction: other.share(
          (value) => value < own.min || value > own.max,
        ),
      };
    }),
  );
}

/** One row for each column of labels; by default those that both tables have. */
export function categoryCoverage(
  candidates: TableLike,
  reference: TableLike,
  options: { readonly categoricalColumns?: readonly string[] } = {},
): Table {
  checkOptionNames(options, ["categoricalColumns"], "categoryCoverage");
  const frames = [candidates, reference].map((table) => Frame.from(table));
  const { categoricalColumns = sharedWith(frames[1], labelColumns(frames[0])) } = options;
  return toTable(
    categoricalColumns.map((column) => {
      const [own, other] = frames.map(
        (frame) =>
          new Set(Array.from(frame.column(column), toLabel).filter((label) => label !== null)),
      );
      const fresh = [...own].filter((label) => !other.has(label)).sort();
      const absent = [...other].filter((label) => !own.has(label)).sort();
      return {
        column,
        candidate_unique_count: own.size,
        reference_unique_count: other.size,
        shared_unique_count: own.size - fresh.length,
        reference_levels_covered_fraction: 1 - absent.length / other.size,
        candidate_new_level_count: fresh.length,
        reference_missing_level_count: absent.length,
        candidate_new_levels: fresh.join("; "),
        reference_missing_levels: absent.join("; "),
      };
    }),
  );
}
