// The contract and the tests of erasure again, with segments of three memories and readers that keep loading them.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, it, vi } from "vitest";
import { storeContract } from "../src/contract/store-contract.ts";
import { openSqliteStore } from "../src/index.ts";
import "./sqlite-erasure.test.ts";

vi.mock("../src/sqlite/sizes.ts", () => ({ STEP: 3, SEGMENT_WEIGHT: 3, weightOf: () => 1, mostChanges: () => 2 }));

describe("SQLite with small segments", () => {
  const folder = mkdtempSync(join(tmpdir(), "memlab-contract-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  storeContract({ describe, it, open: (name) => openSqliteStore({ path: join(folder, `${name}.db`) }) });
});
