import { defaultLayout } from "agent-memlab/format";
import { layoutContract } from "../../packages/format/test/layout-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Write memories out, and price them",
  contract: layoutContract,
  real: defaultLayout,
  source: "format/src/layout.ts",
  hints: [
    "Get `render` right first, and `price` after it. Sort a copy by Date.parse(at), with a very low number for undated memories.",
    "Write one function for the text that a memory adds after some others: perhaps the header, perhaps a heading, then its entry.",
    "The header comes if there are no others, and a heading if none of them has the same one. `price` counts that text, and `render` joins it for each memory.",
  ],
});
