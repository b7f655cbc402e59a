// What a column's name says about its role.

/** Several questions are asked of one name in turn. */
let last = { name: "", words: "" };

/** "Sample_ID (new)" gives "sample id new". */
function words(name: string): string {
  if (name !== last.name) {
    const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[^\p{L}\p{N}]+/gu, " ");
    last = { name, words: spaced.toLowerCase().trim() };
  }
  return last.words;
}

const THING =
  "(sample|specimen|run|row|serial|s|sr|sl|experiment|exp|entry|trial|test|record|batch|compound|candidate)";
const ID = new RegExp(
  `^(id|identifier)\\b|\\b(ids?|uuid|identifier)$|^(unnamed \\d+|${THING} ?(id|no|nr|num|number|index))$`,
);
/** Words that head a row number in one table and a quantity in another: index, NO. */
const PERHAPS_ID =
  /^(|index|idx|row|no|nr|num|number|serial|entry|run|trial|experiment|sample|specimen|label|code|(\w+ )?name)$/;
const REFERENCE =
  /^(refs?|references?|citations?)\b(?! (temp|electrode|pressure|state))|\b(doi|url|references?|citation|notes?|comments?|remarks?)$|^((data )?source|link|authors?|journal|paper|title|description)$/;
/** Not "days from date", or "date seed powder". */
const DATE = /^(\w+ )?(date|datum|fecha|date ?time|time ?stamp|日期|日付)$|^date of\b/;
const OUTCOME =
  /\b(predicted|measured|yield|strength|efficiency|hardness|toughness|elongation|selectivity|conversion|uts|pce|voc|jsc)\b/;

export const isNamedLikeAnId = (name: string): boolean => ID.test(words(name));
export const mayBeNamedLikeAnId = (name: string): boolean => PERHAPS_ID.test(words(name));
export const isNamedLikeAReference = (name: string): boolean => REFERENCE.test(words(name));
export const isNamedLikeADate = (name: string): boolean => DATE.test(words(name));
export const isNamedLikeAnOutcome = (name: string): boolean => OUTCOME.test(words(name));

export const isNamedLikeAFormula = (name: string): boolean =>
  /(?<![a-z])(formula[es]?|compositions?)(?![a-z])/.test(words(name));
