// What the workbook library would misread, put right in the XML before it sees that.

/** A cell with a formula: its attributes, the formula's text, and any saved result. */
const FORMULA =
  /<c( [^<>]{1,200})><f(?: [^<>]{0,200}?)?(?:\/>|>([^<]*)<\/f>)(?:<v ?\/>|<v>([^<]*)<\/v>)?<\/c>/g;
/** A digit, and then the start of a run of raised text. */
const RAISED =
  /\d<\/t><\/r><r><rPr>(?:<[^<>]*\/>){0,12}?<vertAlign val="superscript" ?\/>(?:<[^<>]*\/>){0,12}<\/rPr><t[^<>]*>/g;

export function amendParts(parts: readonly string[]): string[] {
  // XlsxWriter saves 0 for every formula, and asks Excel to calculate them on loading.
  const savesZeros =
    parts.some((xml) => xml.includes('fullCalcOnLoad="1"')) &&
    parts.every((xml) => !/(<\/f>|<f [^<>]{0,200}\/>)<v>(?!0?<)/.test(xml));
  return parts.map((xml) =>
    showFailures(xml, savesZeros)
      // 10³ would be read as 103.
      .replace(RAISED, "$&^")
      .replace(' date1904="true"', ' date1904="1"'),
  );
}

/**
 * The library reads #DIV/0!, and a formula that was never calculated, as an empty cell, which would
 * pass for "not measured". As text, they are refused where a number is needed.
 */
function showFailures(xml: string, savesZeros: boolean): string {
  const shown = xml.replace(/ t=["']e["'](?=[^<>]{0,200}><(\w+:)?[fv]\b)/g, ' t="str"');
  if (!/<f[ >]/.test(xml)) return shown;
  return shown.replace(FORMULA, (cell, attributes: string, formula = "…", result = "") => {
    const isCalculated = attributes.includes(' t="str"') || (result !== "" && !savesZeros);
    if (isCalculated) return cell;
    return `<c${attributes.replace(/ t="\w+"/, "")} t="str"><v>=${formula}</v></c>`;
  });
}

/** The names of the sheets that a spreadsheet does not show. */
export function hiddenSheets(workbook: string): Set<string | undefined> {
  const tags = workbook.match(/<(\w+:)?sheet [^<>]*>/g) ?? [];
  return new Set(
    tags
      .filter((tag) => / state="(hidden|veryHidden)"/.test(tag))
      .map((tag) => / name="([^"]*)"/.exec(tag)?.[1].replaceAll("&amp;", "&")),
  );
}
