import { decompose } from "agent-memlab/retrieve";
import { decomposeContract } from "../../packages/retrieve/test/decompose-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Split a compound question",
  contract: decomposeContract,
  real: decompose,
  source: "retrieve/src/question/decompose.ts",
  hints: [
    "Do it in two steps: first the cuts, then the pronouns. The checks come in that order.",
    "split takes a regular expression. A lookahead, (?=...), tests what follows without eating it, and (?<!...) what comes before.",
    "Map over the parts with a `subject` variable. /\\b(?:she|he|they)\\b/ finds a pronoun, and /(?<= )\\p{Lu}\\p{Ll}+/u a name.",
  ],
});
