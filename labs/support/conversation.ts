// Eight months of invented talk between Priya and Tomas, and questions about it. The evidence is model-labelled.
import { readFileSync } from "node:fs";

export type Turn = { id: string; session: string; at: string; speaker: string; text: string; key?: string };
export type Question = { category: string; text: string; evidence: string[] };

const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");

export const turns: Turn[] = read("../../examples/conversation.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const questions: Question[] = JSON.parse(read("../fixtures/questions.json"));

export const categories = [...new Set(questions.map((question) => question.category))];

/** The day on which every question is asked. */
export const NOW = "2025-09-01";

export const turnCalled = (id: string): Turn => turns.find((turn) => turn.id === id)!;

export const spoken = ({ speaker, text }: Turn): string => `${speaker}: ${text}`;
