import { bm25Ranker } from "agent-memlab/retrieve";
import { keywordContract } from "../../packages/retrieve/test/keyword-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Rank by keyword",
  contract: keywordContract,
  real: bm25Ranker,
  source: "retrieve/src/bm25.ts",
  hints: [],
});
