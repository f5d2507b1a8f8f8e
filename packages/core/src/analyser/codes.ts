// Versions, addresses, ticket numbers and names from programs are searched for both whole and by their parts.

const MAY_HOLD_CODE = /\d[._\-/:A-Za-z]|[A-Za-z]-?\d|[a-z][A-Z]|\w_\w/;
const TOKEN = /[A-Za-z\d]+(?:[._\-/:][A-Za-z\d]+)*/g;
const IS_CODE = /\d[._\-/:]\d|[A-Za-z]\d|[A-Z]-\d|\d[A-Za-z]+\d|[a-z]{2}[A-Z]|_/;
const SEPARATOR = /[._\-/:]/;
const VERSION = /^v?(\d+(?:\.\d+)+)$/;
const PART = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const LONGEST_CODE = 64;

export const codesAsTyped = (text: string): string[] =>
  MAY_HOLD_CODE.test(text)
    ? text.match(TOKEN)!.filter((token) => token.length <= LONGEST_CODE && IS_CODE.test(token))
    : [];

/** What cutting at its punctuation loses. The whole comes first: `v3.2.4` gives `3.2.4` and `3.2`. */
export function otherForms(code: string): string[] {
  if (!SEPARATOR.test(code)) return [];
  const numbers = VERSION.exec(code.toLowerCase())?.[1]?.split(".");
  return numbers
    ? numbers.slice(1).map((_, n) => numbers.slice(0, numbers.length - n).join("."))
    : [code.toLowerCase()];
}

/** The parts that no punctuation sets apart: `retryPayment` gives `retry` and `payment`. */
export const hiddenParts = (code: string): string[] =>
  code.split(SEPARATOR).flatMap((word) => {
    const parts = word.match(PART)!;
    // A hash falls into many scraps, which would match anything.
    return parts.length === 1 || /\d\D+\d/.test(word) ? [] : parts.map((part) => part.toLowerCase());
  });
