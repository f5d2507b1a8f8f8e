import { statSync } from "node:fs";
import { maskSecrets } from "@agent-memlab/core";
import { fileSource } from "../source.ts";
import { isCompaction, ownWords, type Speech, speechIn } from "./lines.ts";
import { projectAt } from "./project.ts";
import { recogniseTranscript } from "./reader.ts";
import { linesOf, projectOf } from "./transcript.ts";

/** No context window holds more of a transcript than this. */
const MOST_BYTES = 16_000_000;

export type ChatSoFar = {
  project: string;
  /** How long the transcript is. */
  end: number;
  /** The turns that the model still has, masked as they are when stored. `since` is an earlier `end`. */
  turns(since: number): Promise<{ turns: Speech[]; compaction?: string }>;
};

export const isTranscript = async (path: string): Promise<boolean> =>
  (await recogniseTranscript(fileSource(path, path, statSync(path)))) !== undefined;

export const promptAsStored = (prompt: string): string => maskSecrets(ownWords(prompt));

/** A new chat has no transcript yet, and is known by its folder alone. */
export async function chatSoFar(path: string | undefined, cwd: string): Promise<ChatSoFar> {
  const stats = path ? statSync(path, { throwIfNoEntry: false }) : undefined;
  if (!path || !stats?.isFile()) return { project: projectAt(cwd), end: 0, turns: async () => ({ turns: [] }) };
  const transcript = fileSource(path, path, stats);
  return {
    project: (await projectOf(transcript)) ?? projectAt(cwd),
    end: stats.size,
    async turns(since) {
      let [turns, compaction]: [Speech[], string?] = [[]];
      for await (const { fields = {}, offset } of linesOf(transcript, Math.max(since, stats.size - MOST_BYTES))) {
        // With no turn before it, it is the one that `since` was taken at, written a moment later.
        if (isCompaction(fields) && turns.length > 0) [turns, compaction] = [[], String(offset)];
        const speech = speechIn(fields);
        if (speech) turns.push(speech);
      }
      return { turns: turns.map(({ speaker, text }) => ({ speaker, text: maskSecrets(text) })), compaction };
    },
  };
}
