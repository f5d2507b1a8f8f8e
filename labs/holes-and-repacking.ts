// Position ids on a toy case, then a real reader's recorded scores: npx tsx labs/holes-and-repacking.ts
import { cutBlocks, layOutBlocks, selectBlocks } from "agent-memlab/assemble";
import { bm25Ranker } from "agent-memlab/retrieve";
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

for (const [title, table] of Object.entries(tables(readResults(COMMITTED_RESULTS)))) {
  console.log(`\n### ${title}\n\n${table}`);
}
