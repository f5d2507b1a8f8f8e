import { decompose } from "agent-memlab/retrieve";
import { decomposeContract } from "../../packages/retrieve/test/decompose-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Split a compound question",
  contract: decomposeContract,
  real: decompose,
  source: "retrieve/src/question/decompose.ts",
  hints: [],
});
