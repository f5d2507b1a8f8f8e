import { asShown, type Hit, listAll, type Memory, type Scope, type Store, timeOf } from "@agent-memlab/core";
import { lineIdentity } from "@agent-memlab/retrieve";
import type { Packing } from "./context.ts";
import type { Context } from "./types.ts";

type Recall = {
  store: Store;
  scope: Scope & { asOf: number };
  /** All that was offered to `pack`, in order. */
  hits: readonly Hit[];
  context: Context;
  packing: Packing;
  byMeaning: boolean;
  minSimilarity?: number;
};

const quote = (id: string): string => JSON.stringify(id);

function whyNotPacked(hit: Hit, { hits, context: { kept }, packing: { layout, budget, timeZone } }: Recall): string {
  const place = `It was found, in place ${hits.indexOf(hit) + 1} of ${hits.length}`;
  const price = layout.price(asShown(hit), []);
  if (price > budget) return `${place}, but would take ${price} tokens even alone, and the budget is ${budget}.`;
  const cites = (fact: Memory, source: Memory): boolean => fact.sources?.[0]?.id === source.id;
  const cover = kept.find(({ memory }) => cites(memory, hit.memory) || cites(hit.memory, memory));
  if (cover)
    return `${place}, but ${quote(cover.memory.id)} was recalled, and one of the two was learnt from the other.`;
  const twin = kept.find(({ memory }) => lineIdentity(memory, timeZone) === lineIdentity(hit.memory, timeZone));
  if (twin) return `${place}, but ${quote(twin.memory.id)} says the same and was recalled.`;
  const newer = hit.outdatedBy?.find((id) => !kept.some(({ memory }) => memory.id === id));
  if (newer)
    return `${place}, but is shown only together with the later ${quote(newer)}, and there was no room for both.`;
  return `${place}, and better hits had taken the room. The budget held ${kept.length}.`;
}

async function whyNotFound(
  memory: Memory,
  { store, scope, context, byMeaning, minSimilarity }: Recall,
): Promise<string> {
  const { user, asOf } = scope;
  const isIn = async (within: Scope): Promise<boolean> =>
    (await listAll(store, { ...within, ids: [memory.id] })).length > 0;
  if (timeOf(memory) > asOf) return "It is from after the time that was asked about.";
  if (!(await isIn({ user, asOf }))) return `A later memory with the key ${quote(memory.key!)} has taken its place.`;
  if (!(await isIn(scope))) return "The filter leaves it out.";
  if (context.queries.length === 0) return "The question is small talk, so nothing was searched for.";
  if (!byMeaning)
    return "The search did not reach it. It went by words alone, and this memory has none of the question's, or others have more.";
  const cutOff = minSimilarity === undefined ? "" : ` Or it is less alike than ${minSimilarity}, and shares no word.`;
  return `The search did not reach it: other memories are nearer to the question, in words and in meaning. A larger budget searches deeper.${cutOff}`;
}

/** For each id, in plain words, why that memory was or was not recalled. */
export async function whatBecameOf(ids: readonly string[], recall: Recall): Promise<NonNullable<Context["why"]>> {
  const { store, scope, hits, context } = recall;
  const stored = await listAll(store, { user: scope.user, ids });
  async function answerFor(id: string): Promise<string> {
    const kept = context.kept.find(({ memory, user }) => memory.id === id && user === scope.user);
    const hit = hits.find(({ memory }) => memory.id === id);
    if (kept)
      return kept.excerpt === undefined
        ? "It was recalled."
        : "It was recalled as an excerpt, being long for its worth.";
    if (hit) return whyNotPacked(hit, recall);
    const memory = stored.find((it) => it.id === id);
    return memory ? whyNotFound(memory, recall) : "This user has no memory with that id.";
  }
  return Promise.all(ids.map(async (id) => ({ id, answer: await answerFor(id) })));
}
