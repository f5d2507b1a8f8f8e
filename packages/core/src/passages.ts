import type { Memory } from "./memory.ts";

// About the 128 word pieces that small embedding models are trained on.
const PASSAGE_LENGTH = 600;
const PASSAGE = new RegExp(
  [
    `[^]{1,${PASSAGE_LENGTH}}$`,
    `[^]{${PASSAGE_LENGTH / 2},${PASSAGE_LENGTH}}(?:\\n|[.!?]\\s|[。！？])`,
    `[^]{${PASSAGE_LENGTH / 2},${PASSAGE_LENGTH}}\\s`,
    `[^]{${PASSAGE_LENGTH}}`,
  ].join("|"),
  "gu",
);

/** What gets embedded for a memory. A long one is cut, between sentences if possible, so that its end counts too. */
export function passagesOf({ text, speaker }: Pick<Memory, "text" | "speaker">): string[] {
  const passages = new Set(text.match(PASSAGE)?.map((passage) => passage.trim()));
  passages.delete("");
  return [...passages].map((passage) => (speaker === undefined ? passage : `${speaker}: ${passage}`));
}
