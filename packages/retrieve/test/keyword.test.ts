import { test } from "vitest";
import { bm25Ranker } from "../src/index.ts";
import { keywordContract } from "./keyword-contract.ts";

for (const [title, check] of Object.entries(keywordContract)) test(title, () => check(bm25Ranker));
