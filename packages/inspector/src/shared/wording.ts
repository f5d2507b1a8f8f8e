// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const HIDDEN = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g;

/** Spells out control characters, among them those that would reorder the text around them. */
export const visible = (text: string): string =>
  text.replace(HIDDEN, (character) => `⟨U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}⟩`);

export const number = (value: number): string => value.toLocaleString("en");

export const counted = (count: number, noun: string): string =>
  `${number(count)} ${count === 1 ? noun : `${noun.replace(/y$/, "ie")}s`}`;

export const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
