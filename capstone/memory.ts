// Two memories of Priya's conversation: one made of the exercises' parts, and memlab as it comes.
import { type Embedder, type Memlab, type OpenOptions, openMemory, type Stages, type Store } from "agent-memlab";
import { turns } from "../labs/support/conversation.ts";
// What a model might say of the conversation. Three of the claims are false.
import claims from "./claims.json" with { type: "json" };
import { type Parts, standInFor } from "./parts.ts";
import { hybridRanker } from "./rank.ts";
import { storeOn } from "./store.ts";

export const USER = "priya";

/** Closing the memory closes its store, but not the embedder. */
export type Assembled = { memory: Memlab; options: OpenOptions & Stages & { store: Store } };

async function fill(memory: Memlab, factsFrom: Parts["facts"]): Promise<void> {
  const numbered = claims.map(({ id, ...claim }) => ({ ...claim, turn: turns.findIndex((it) => it.id === id) + 1 }));
  const pin = { id: "pin", text: "Priya is badly allergic to peanuts", pinned: true, storedAt: turns[0]!.at };
  await memory.add([...turns, ...factsFrom(numbered, structuredClone(turns)), pin], { user: USER });
}

export async function assemble(parts: Parts, embedder: Embedder | false): Promise<Assembled> {
  const store = await storeOn(parts.store);
  try {
    const layout = parts.layout();
    const options: Assembled["options"] = {
      store,
      embedder,
      decompose: parts.decompose,
      rank: hybridRanker(parts),
      merge: parts.merge,
      pack: (hits, given) => parts.packer(hits, { layout, ...given }),
      layout,
    };
    const memory = await openMemory(options);
    await fill(memory, parts.facts);
    return { memory: { ...memory, close: () => memory.close().then(store.close) }, options };
  } catch (error) {
    await store.close();
    throw error;
  }
}

export async function openMemlab(embedder: Embedder | false): Promise<Memlab> {
  const memory = await openMemory({ path: ":memory:", embedder });
  await fill(memory, await standInFor("facts"));
  return memory;
}
