import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Arm } from "./design.ts";

export const SCORES_FILE = "scores.jsonl";
export const REPEAT_FILE = "repeat.jsonl";
export const COMMITTED_RESULTS = fileURLToPath(new URL("results", import.meta.url));

export type Score = { recall: number; f1: number; logProbability: number; tokens: number };

/** One line of a results file. It holds no text of the data set: `id` is a conversation and a question's number. */
export type Scored = { id: string; kind: string; arms: Partial<Record<Arm, Score>> };

export function readScores(file: string): Scored[] {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  return lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line));
}

export type Results = { scores: Scored[]; repeat: Scored[] };

export const readResults = (folder: string): Results => ({
  scores: readScores(join(folder, SCORES_FILE)),
  repeat: readScores(join(folder, REPEAT_FILE)),
});

/** Replaces the file in one step, so that a run stopped at any point loses nothing that was recorded. */
export function writeScores(file: string, scores: readonly Scored[]): void {
  const rounded = (_key: string, value: unknown): unknown => (typeof value === "number" ? +value.toFixed(4) : value);
  const draft = `${file}.tmp`;
  writeFileSync(draft, scores.map((scored) => `${JSON.stringify(scored, rounded)}\n`).join(""), { flush: true });
  renameSync(draft, file);
}
