import { join } from "node:path";
import { expect, test } from "vitest";
import { fileOfFormat1 } from "../../store/test/support/format-1.ts";
import { memlab, tempFolder } from "./memlab.ts";

test("a command shows the upgrade of a large file on standard error, once", async () => {
  const db = join(tempFolder(), "memory.db");
  fileOfFormat1(db, 3000);
  const first = await memlab(["stats", "--json", "--db", db]);
  expect(first.stderr).toMatch(/Upgrading the database .* 3000\/3000/);
  expect(JSON.parse(first.stdout).users).toMatchObject([{ memories: 3000 }]);
  expect(await memlab(["stats", "--db", db])).toMatchObject({ status: 0, stderr: "" });
});
