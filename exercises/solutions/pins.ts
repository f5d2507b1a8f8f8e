import type { Dropped, Hit, Layout, Packed, PackOptions } from "agent-memlab/assemble";

type Options<M> = PackOptions<M> & { layout: Layout<M> };
type Note = { pinned?: boolean };

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** The best hit of each sub-question, and all the others. Both stay in the order in which they arrived. */
function splitOffAnswers<M>(hits: readonly Hit<M>[]): [answers: Hit<M>[], padding: Hit<M>[]] {
  const best = new Map<string, Hit<M>>();
  for (const hit of hits) {
    const rival = best.get(hit.query);
    if (!rival || hit.score > rival.score) best.set(hit.query, hit);
  }
  const isBest = (hit: Hit<M>): boolean => best.get(hit.query) === hit;
  return [hits.filter(isBest), hits.filter((hit) => !isBest(hit))];
}

function inTurn<M>(hits: readonly Hit<M>[], { policy, reserve }: Options<M>): readonly Hit<M>[] {
  const [answers, padding] = splitOffAnswers(hits);
  if (policy === "padding-last") return [...answers, ...padding.sort(byScore)];
  return reserve ? [...answers, ...padding] : hits;
}

function pinsFirst<M extends Note>(queue: readonly Hit<M>[]): Hit<M>[] {
  return [...queue.filter((hit) => hit.memory.pinned), ...queue.filter((hit) => !hit.memory.pinned)];
}

export default function pack<M extends Note>(hits: readonly Hit<M>[], options: Options<M>): Packed<M> {
  const { budget, layout } = options;
  const kept: Hit<M>[] = [];
  const dropped: Dropped<M>[] = [];
  const memories = (): M[] => kept.map((hit) => hit.memory);

  let room = budget;
  for (const hit of pinsFirst(inTurn(hits, options))) {
    const price = layout.price(hit.memory, memories());
    if (price <= room) {
      kept.push(hit);
      room -= price;
    } else {
      dropped.push({ ...hit, price, reason: layout.price(hit.memory, []) > budget ? "too-large" : "no-room" });
    }
  }

  while (layout.render(memories()).tokens > budget) {
    const last = kept.pop()!;
    const reason = layout.render([last.memory]).tokens > budget ? "too-large" : "no-room";
    dropped.push({ ...last, price: layout.price(last.memory, memories()), reason });
  }
  return { ...layout.render(memories()), kept, dropped };
}
