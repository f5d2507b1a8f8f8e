// One invented person's chats with an assistant, and messages that need them. The evidence is model-labelled.
import { readFileSync } from "node:fs";
import type { Question, Turn } from "./conversation.ts";

/** In the format of `memlab eval`, which calls every message a question. */
export const chats: { memories: Turn[]; questions: Question[] } = JSON.parse(
  readFileSync(new URL("../fixtures/assistant-chats.json", import.meta.url), "utf8"),
);

export const kinds = {
  questions: chats.questions.filter(({ category }) => category === "question"),
  requests: chats.questions.filter(({ category }) => category !== "question"),
};

export const evidenceOf = ({ evidence }: Question): Turn => chats.memories.find(({ id }) => id === evidence[0])!;
