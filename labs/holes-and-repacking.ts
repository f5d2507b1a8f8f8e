// Position ids on a toy case, then a real reader's recorded scores: npx tsx labs/holes-and-repacking.ts
import { cutBlocks, layOutBlocks, selectBlocks } from "agent-memlab/assemble";
import { bm25Ranker } from "agent-memlab/retrieve";
import { answerF1 } from "../experiments/holes/f1.ts";
import { COMMITTED_RESULTS, readResults } from "../experiments/holes/scores.ts";
import { tables } from "../experiments/holes/tables.ts";

const question = "Which town did Ines move to?";
const story = "The winter was long. Ines sold her flat. Rain fell for weeks. Buses ran very late. She moved to Porto.";

// One word is one token here, and a token's id is its place in the vocabulary.
const words = story.split(" ");
const vocabulary = [...new Set(words)];
const decode = (tokens: readonly number[]): string[] => tokens.map((token) => vocabulary[token]!);

const blocks = cutBlocks(
  words.map((word) => vocabulary.indexOf(word)),
  { size: 4 },
).map((block) => ({ ...block, id: String(block.start), text: decode(block.tokens).join(" ") }));
const ranked = bm25Ranker(blocks)(question).map((hit) => hit.memory);
const kept = selectBlocks(ranked, { budget: 8 });

const holes = layOutBlocks(kept, { positions: "holes" });
const repacked = layOutBlocks(kept, { positions: "repacked" });
const row = (cells: readonly (string | number)[]): string => `| ${cells.join(" | ")} |`;

console.log(`### Two numberings

> ${story}

"${question}" keeps ${kept.length} of ${blocks.length} blocks.

${row(["token", ...decode(holes.tokens)])}
${row(["---", ...holes.tokens.map(() => "--:")])}
${row(["with holes", ...holes.positions])}
${row(["re-packed", ...repacked.positions])}`);

// A rotary position in miniature: two tokens have the same arrow, and each turns it by its own position id.
const DEGREES = 5;
function arrowAt(position: number): [x: number, y: number] {
  const angle = (position * DEGREES * Math.PI) / 180;
  return [Math.cos(angle), Math.sin(angle)];
}
function matchRow(numbering: string, positions: readonly number[]): string {
  const [first, last] = [positions[0]!, positions.at(-1)!];
  const [key, query] = [arrowAt(first), arrowAt(last)];
  return row([numbering, first, last, last - first, (key[0] * query[0] + key[1] * query[1]).toFixed(2)]);
}
const SHIFT = 1000;
const shifted = layOutBlocks(kept, { positions: "repacked", offset: SHIFT });
const keptWords = decode(holes.tokens);

console.log(`
### Only distance counts

Each position turns the arrow by ${DEGREES} degrees.

${row(["numbering", `id of "${keptWords[0]}"`, `id of "${keptWords.at(-1)}"`, "distance", "match"])}
| --- | --: | --: | --: | --: |
${matchRow("with holes", holes.positions)}
${matchRow("re-packed", repacked.positions)}
${matchRow(`re-packed, from ${SHIFT}`, shifted.positions)}`);

const gold = "Porto";
const answers = ["Porto.", "She moved to Porto", "Lisbon"];
const probabilities = [1, 0.5, 0.1, 0.01];

console.log(`
### Scoring an answer

The gold answer is "${gold}".

${row(["the reader writes", ...answers])}
${row(["---", ...answers.map(() => "--:")])}
${row(["F1", ...answers.map((answer) => (100 * answerF1(answer, gold, "single-hop")).toFixed(0))])}

${row([`the chance that it gives "${gold}"`, ...probabilities])}
${row(["---", ...probabilities.map(() => "--:")])}
${row(["log-probability", ...probabilities.map((probability) => Math.log(probability).toFixed(2))])}`);

for (const [title, table] of Object.entries(tables(readResults(COMMITTED_RESULTS)))) {
  console.log(`\n### ${title}\n\n${table}`);
}
