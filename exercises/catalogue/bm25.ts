import { bm25Ranker } from "agent-memlab/retrieve";
import { keywordContract } from "../../packages/retrieve/test/keyword-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Rank by keyword",
  contract: keywordContract,
  real: bm25Ranker,
  source: "retrieve/src/bm25.ts",
  hints: [
    "Only `worth` has to change. It gives what one word of the question adds to one text.",
    "Two figures come from all the texts: the mean length, which you can work out once, and how many texts hold the word.",
    "`holders` is texts.filter((other) => other.includes(word)).length, and ln is Math.log. The rest is the formula as written.",
  ],
});
