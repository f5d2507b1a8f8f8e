import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { ALL_ARMS } from "../design.ts";
import { resume } from "../resume.ts";
import { readScores, writeScores } from "../scores.ts";

const folder = mkdtempSync(join(tmpdir(), "holes-"));
afterAll(() => rmSync(folder, { recursive: true }));

const trials = [{ id: "a" }, { id: "b" }, { id: "c" }];
const scored = (id, arms, f1) => ({ id, kind: "temporal", arms: Object.fromEntries(arms.map((arm) => [arm, { f1 }])) });
const score = async ({ id }, arms) => scored(id, arms, 1);
const stopAtB = (trial, arms) => (trial.id === "b" ? Promise.reject(new Error("stopped")) : score(trial, arms));

test("a stopped run carries on from the question that it was reading", async () => {
  const file = join(folder, "stopped.jsonl");
  await expect(resume(file, trials, stopAtB, vi.fn())).rejects.toThrow("stopped");

  const onProgress = vi.fn();
  await resume(file, trials, score, onProgress);
  expect(readScores(file).map(({ id }) => id)).toEqual(["a", "b", "c"]);
  expect(onProgress.mock.calls.map(([done]) => done)).toEqual([1, 2, 3]);
});

test("only the arms that a question lacks are read, across a stop, and its other scores stay", async () => {
  const file = join(folder, "added.jsonl");
  const older = ALL_ARMS.filter((arm) => arm !== "whole");
  const before = trials.map(({ id }) => scored(id, older, 0.5));
  writeScores(file, before);
  await expect(resume(file, trials, stopAtB, vi.fn())).rejects.toThrow("stopped");

  const reading = vi.fn(score);
  await resume(file, trials, reading, vi.fn());
  expect(reading.mock.calls).toEqual(trials.slice(1).map((trial) => [trial, ["whole"]]));
  expect(readScores(file)).toEqual(before.map((it) => ({ ...it, arms: { ...it.arms, whole: { f1: 1 } } })));
});

test("a quick run keeps the questions that it does not reach", async () => {
  const file = join(folder, "quick.jsonl");
  const before = trials.map(({ id }) => scored(id, ["nothing"], 0.5));
  writeScores(file, before);
  await resume(file, trials.slice(0, 1), score, vi.fn());
  expect(readScores(file).slice(1)).toEqual(before.slice(1));
});

test("scores of other questions are refused and left alone", async () => {
  const file = join(folder, "other.jsonl");
  await resume(file, [{ id: "z" }], score, vi.fn());
  await expect(resume(file, trials, score, vi.fn())).rejects.toThrow("--out");
  expect(readScores(file)).toHaveLength(1);
});
