import { defaultLayout } from "agent-memlab/format";
import { layoutContract } from "../../packages/format/test/layout-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Write memories out, and price them",
  contract: layoutContract,
  real: defaultLayout,
  source: "format/src/layout.ts",
  hints: [],
});
