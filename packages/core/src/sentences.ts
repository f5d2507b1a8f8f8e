/** From `from`, up to but not including `to`, in a text. */
export type Span = { from: number; to: number };

const SHORT_FORM = String.raw`(?:^|[^\p{L}\p{N}'’])(?:\p{L}|\p{Lu}[tr]|Mrs?|Ms|Prof|Rev|Gen|Capt|Inc|Ltd|Co|No|Fig|vs|etc|approx|ca|cf|al)`;
const CLOSERS = `["'”’)\\]»」』]{0,3}`;
const SENTENCE_END = new RegExp(
  [
    // Not after "Dr", an initial or the number of an item in a list.
    String.raw`(?:[!?؟]|(?<!${SHORT_FORM}|^ {0,8}\d{1,2})\.)${CLOSERS}(?=\s)`,
    `[。！？।](?![。！？])${CLOSERS}`,
    // A line that was wrapped goes on in lower case.
    String.raw`(?<![\p{L},]\r?)\n|\n(?!\p{Ll})`,
  ].join("|"),
  "gmu",
);

/**
 * Where each sentence lies, without the space around it. Stored vectors are matched to sentences by their place, so
 * this must cut alike on every machine, which `Intl.Segmenter` does not promise.
 */
export function sentencesOf(text: string): Span[] {
  const ends = Array.from(text.matchAll(SENTENCE_END), (end) => end.index + end[0].length);
  return [...ends, text.length].flatMap((end, n) => {
    const piece = text.slice(ends[n - 1] ?? 0, end).trimStart();
    const from = end - piece.length;
    return piece === "" ? [] : { from, to: from + piece.trimEnd().length };
  });
}
