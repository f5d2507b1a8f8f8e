import { readFile } from "node:fs/promises";
import { readDataset } from "@agent-memlab/eval";
import type { Conversation } from "./trials.ts";

type Sample = { qa: { answer?: string | number }[] };

/** LoCoMo's questions that have evidence, which leaves out the adversarial ones, each with its gold answer. */
export async function readLocomo(file: string): Promise<Conversation[]> {
  const { name, conversations } = await readDataset(file);
  if (name !== "LoCoMo")
    throw new Error(`${file} is not LoCoMo. Get locomo10.json from github.com/snap-research/locomo.`);

  // The harness scores retrieval, so it keeps no answers.
  const samples: Sample[] = JSON.parse(await readFile(file, "utf8"));
  return conversations.map(({ id, memories, questions }, sample) => ({
    id: id!,
    turns: memories.map(({ id, text, speaker, at }) => ({ id, text, speaker, at: at as string })),
    questions: questions
      .map(({ text, evidence, category }, index) => ({
        text,
        evidence,
        kind: category!,
        answer: String(samples[sample]!.qa[index]!.answer),
      }))
      .filter((question) => question.evidence.length > 0),
  }));
}
