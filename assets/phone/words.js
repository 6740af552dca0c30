// The page's own text. It is written in English, and looked up if the table sent a catalogue.

/**
 * A slot takes a card as its `Face`, and may ask for a form of its name, as `{card:the}` does.
 * @typedef {Record<string, string | number | Face>} Values
 */

const SLOTS = /\{(\w+)(?::([^{}]*))?\}/g;
const sent = document.getElementById("catalogue")?.textContent;
/** @type {Catalogue | null} */
const catalogue = sent ? JSON.parse(sent) : null;

/** The table chose it from the browser's list. Everything else is asked for in the same one. */
export const LANGUAGE = document.documentElement.lang;

/** With its thousands marked. @param {number} amount */
export const numeral = (amount) =>
  amount.toLocaleString("en-US").replaceAll(",", catalogue?.thousands ?? ",");

/** Each way in which a sentence may name a card, the usual one first. @param {Face} card */
export const mentionsOf = (card) => [say("{card:the}", { card }), ...(catalogue?.mentions[card.card ?? ""] ?? [])];

/**
 * Write the text out in the call, so that it can be extracted for translators.
 * @param {string} english @param {Values} values
 */
export const say = (english, values = {}) => filled(translated(english, 1) ?? english, values);

/** @param {string} one @param {string} many @param {number} count @param {Values} values */
export function sayCount(one, many, count, values = {}) {
  return filled(translated(one, count) ?? (count === 1 ? one : many), { count, ...values });
}

/** @param {string} english @param {number} count */
function translated(english, count) {
  const found = catalogue?.texts[english];
  if (!catalogue || !Array.isArray(found)) return /** @type {string | undefined} */ (found);
  return found[catalogue.plurals[count < 100 ? count : 100 + (count % 100)]];
}

/** A capital in a slot's name capitalises its value. @param {string} text @param {Values} values */
function filled(text, values) {
  return text.replace(SLOTS, (slot, name, form) => {
    const words = inForm(values[name.toLowerCase()] ?? slot, form);
    return name === name.toLowerCase() ? words : words.charAt(0).toUpperCase() + words.slice(1);
  });
}

/** @param {Values[string]} value @param {string} form */
function inForm(value, form) {
  if (typeof value !== "object") return String(value);
  const english = form === "the" && !catalogue ? `the ${value.name}` : value.name;
  return catalogue?.cards[form]?.[value.card ?? ""] ?? english;
}

/** @param {(first: string, last: string) => string} join @returns {(items: unknown[]) => string} */
const joinedBy = (join) => (items) =>
  items.map(String).filter(Boolean).reduce((first, last) => (first ? join(first, last) : last), "");

// Each of these leaves out the items that are empty.
export const commaList = joinedBy((first, last) => say("{first}, {last}", { first, last }));
export const andList = joinedBy((first, last) => say("{first} and {last}", { first, last }));
export const sentences = joinedBy((first, last) => say("{first} {last}", { first, last }));

/** @param {number} count */
export const countCards = (count) => sayCount("{count} card", "{count} cards", count);
