import { pack } from "@agent-memlab/assemble";
import { type Embedder, type Hit, MemlabError, type Memory } from "@agent-memlab/core";
import { defaultLayout } from "@agent-memlab/format";
import type { CheckedQuestion } from "../datasets/dataset.ts";
import type { Arm } from "./arm.ts";

/** Best first. Each element is an id, a memory or a hit. */
export type Ranking = readonly (string | { id: string } | { memory: { id: string } })[];

type Index = (
  memories: Memory[],
  embedder: Embedder | undefined,
) => Promise<(question: CheckedQuestion) => Ranking | Promise<Ranking>>;

/** An arm that only ranks. All of them are packed as memlab's own hits are, so a difference has one cause. */
export function rankingArm(name: string, index: Index): Arm {
  return {
    name,
    async open(memories, embedder) {
      const layout = defaultLayout();
      const byId = new Map(memories.map((memory, sequence) => [memory.id, { ...memory, sequence }]));
      // A copy, so that a ranker that sorts or edits what it is given cannot affect another arm.
      const rank = await index(structuredClone([...memories]), embedder);
      return {
        async ask(question) {
          const ranked = idsIn(await rank(question), byId);
          const hits = ranked.map((id, place): Hit => ({ memory: byId.get(id)!, query: question.text, score: -place }));
          return async (budget) => {
            const { text, kept } = pack(hits, { budget, layout });
            return { text, kept: kept.map((hit) => hit.memory.id), ranked };
          };
        },
      };
    },
  };
}

function idsIn(ranking: Ranking, known: ReadonlyMap<string, unknown>): string[] {
  const advice = "A ranking is an array of the given memories, or of their ids, best first.";
  if (!Array.isArray(ranking)) throw new MemlabError("INVALID_INPUT", `It returned no array. ${advice}`);
  const ids: string[] = ranking.map((element) => element?.memory?.id ?? element?.id ?? element);
  const stranger = ids.findIndex((id) => !known.has(id));
  if (stranger >= 0) throw new MemlabError("INVALID_INPUT", `Element ${stranger} is no known memory. ${advice}`);
  return [...new Set(ids)];
}
