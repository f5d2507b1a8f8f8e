import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { resume } from "../resume.ts";
import { readScores } from "../scores.ts";

const folder = mkdtempSync(join(tmpdir(), "holes-"));
afterAll(() => rmSync(folder, { recursive: true }));

const trials = [{ id: "a" }, { id: "b" }, { id: "c" }];
const score = async ({ id }) => ({ id, kind: "temporal", arms: {} });

test("a stopped run carries on from the question that it was reading", async () => {
  const file = join(folder, "stopped.jsonl");
  const stopAtB = (trial) => (trial.id === "b" ? Promise.reject(new Error("stopped")) : score(trial));
  await expect(resume(file, trials, stopAtB, vi.fn())).rejects.toThrow("stopped");

  const onProgress = vi.fn();
  await resume(file, trials, score, onProgress);
  expect(readScores(file).map(({ id }) => id)).toEqual(["a", "b", "c"]);
  expect(onProgress.mock.calls.map(([done]) => done)).toEqual([1, 2, 3]);
});

test("scores of other questions are refused and left alone", async () => {
  const file = join(folder, "other.jsonl");
  await resume(file, [{ id: "z" }], score, vi.fn());
  await expect(resume(file, trials, score, vi.fn())).rejects.toThrow("--out");
  expect(readScores(file)).toHaveLength(1);
});
