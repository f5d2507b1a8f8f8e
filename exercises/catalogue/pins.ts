import { pack } from "agent-memlab/assemble";
import { firstInLine } from "../../packages/assemble/test/pack-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Put pins and reserved answers first",
  contract: firstInLine,
  real: pack,
  source: "assemble/src/queue.ts",
  hints: [],
});
