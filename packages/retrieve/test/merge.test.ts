import { test } from "vitest";
import { interleave, reciprocalRankFusion } from "../src/index.ts";
import { fusionContract } from "./fusion-contract.ts";
import { mergeContract } from "./merge-contract.ts";

for (const [title, check] of Object.entries(mergeContract)) test(title, () => check(interleave));
for (const [title, check] of Object.entries(fusionContract)) test(title, () => check(reciprocalRankFusion));
