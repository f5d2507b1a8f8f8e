import { pack } from "@agent-memlab/assemble";
import { type Embedder, type Hit, MemlabError, type Memory } from "@agent-memlab/core";
import { dailyLayouts } from "@agent-memlab/format";
import type { CheckedQuestion } from "../datasets/dataset.ts";
import type { Arm } from "./arm.ts";

/** Best first. Each element is an id, a memory or a hit, which may offer an excerpt. */
export type Ranking = readonly (string | { id: string } | { memory: { id: string }; excerpt?: string })[];

type Offer = Pick<Hit, "memory" | "excerpt">;

type Index = (
  memories: Memory[],
  embedder: Embedder | undefined,
) => Promise<(question: CheckedQuestion) => Ranking | Promise<Ranking>>;

/** An arm that only ranks. All of them are packed as memlab's own hits are, so a difference has one cause. */
export function rankingArm(name: string, index: Index): Arm {
  return {
    name,
    async open(memories, embedder) {
      const layoutOn = dailyLayouts();
      const byId = new Map(memories.map((memory, sequence) => [memory.id, { ...memory, sequence }]));
      // A copy, so that a ranker that sorts or edits what it is given cannot affect another arm.
      const rank = await index(structuredClone([...memories]), embedder);
      return {
        async ask(question) {
          const offers = offersIn(await rank(question), byId);
          const hits = offers.map(
            ({ memory, excerpt }, place): Hit => ({ memory, excerpt, query: question.text, score: -place }),
          );
          const ranked = offers.map(({ memory }) => memory.id);
          return async (budget) => {
            const { text, kept } = pack(hits, { budget, layout: layoutOn(question.now) });
            return { text, kept, ranked };
          };
        },
      };
    },
  };
}

/** Each memory once, as it was first offered. */
function offersIn(ranking: Ranking, known: ReadonlyMap<string, Memory>): Offer[] {
  const advice = "A ranking is an array of the given memories, or of their ids, best first.";
  if (!Array.isArray(ranking)) throw new MemlabError("INVALID_INPUT", `It returned no array. ${advice}`);
  const offers = new Map<Memory, Offer>();
  for (const [place, element] of ranking.entries()) {
    const memory = known.get(element?.memory?.id ?? element?.id ?? element);
    if (!memory) throw new MemlabError("INVALID_INPUT", `Element ${place} is no known memory. ${advice}`);
    const excerpt = element.memory && typeof element.excerpt === "string" ? element.excerpt : undefined;
    if (!offers.has(memory)) offers.set(memory, { memory, excerpt });
  }
  return [...offers.values()];
}
