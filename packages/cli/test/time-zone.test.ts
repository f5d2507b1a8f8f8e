import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { memlab, tempFolder } from "./memlab.ts";

test("import, recall and export read and show dates in the zone of the flag or the variable", async () => {
  const cwd = tempFolder();
  const env = { MEMLAB_TIME_ZONE: "America/Halifax" };
  const input = "text,date\nSwim at the lido,2025-06-09\nSwim in the bay,9 June 2025 22:30\nSwim lesson,2025-06-10\n";
  await memlab(["import", "-", "--keyword-only"], { cwd, env, input });

  const flags = ["--time-zone", "America/Halifax", "--from", "2025-06-09", "--to", "10 June 2025"];
  const recalled = await memlab(["recall", "swim", "--keyword-only", "--now", "2025-06-12", ...flags], {
    cwd,
    env: { MEMLAB_TIME_ZONE: "Asia/Tokyo" },
  });
  expect(recalled.stdout).toBe(
    "Recalled memories (today is 12 June 2025):\n9 June 2025\n- Swim at the lido\n- Swim in the bay\n",
  );
  const exported = await memlab(["export", ...flags], { cwd });
  expect(
    exported.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).at),
  ).toEqual(["2025-06-09T03:00:00.000Z", "2025-06-10T01:30:00.000Z"]);
});

test("an unknown zone is refused before a database is made", async () => {
  const cwd = tempFolder();
  const { status, stderr } = await memlab(["mcp", "--time-zone", "Halifax"], { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain("--time-zone (or MEMLAB_TIME_ZONE) must be the IANA name of a time zone");
  expect(existsSync(join(cwd, "memory.db"))).toBe(false);
});
