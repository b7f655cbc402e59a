import { formatNumber } from "@matgpr/plots";

/** As the plots write numbers; a dash for one that is undefined. */
export const number = (value: number, digits = 3): string =>
  Number.isNaN(value)
    ? "–"
    : formatNumber(value, digits, { zeros: value !== 0 }).replace("Infinity", "∞");

/** For R² and r, whose decimals should line up. */
export const ratio = (value: number): string =>
  Math.abs(value) < 10
    ? value
        .toFixed(2)
        .replace(/^-(?=0\.00)/, "")
        .replace("-", "−")
    : number(value);

export const percent = (share: number, decimals = 0): string =>
  Number.isNaN(share) ? "–" : `${Number((100 * share).toFixed(decimals))}%`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function shortened(text: string, most: number): string {
  const characters = Array.from(text.slice(0, 2 * most + 2));
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

/** To the second digit of its uncertainty, so that a value and its interval end in the same place. */
export function within(value: number, uncertainty: number): string {
  const [own, last] = [Math.abs(value), uncertainty].map((size) => Math.floor(Math.log10(size)));
  return number(value, Math.min(15, Math.max(2, own - last + 2)) || 4);
}
