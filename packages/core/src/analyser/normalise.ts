// The half-width voicing signs of Japanese are letters that decompose into marks.
const RUN_OF_MARKS = /([\p{M}\uff9e\uff9f]{64})/u;

/**
 * `String.normalize` in linear time. It sorts each run of combining marks by insertion, so a run far longer than any
 * script needs is normalised in pieces. Unicode's stream-safe format (UAX #15) does the same after 30 marks.
 */
export const normalise = (text: string, form: "NFC" | "NFD" | "NFKC" | "NFKD"): string =>
  text
    .split(RUN_OF_MARKS)
    .map((piece) => piece.normalize(form))
    .join("");
