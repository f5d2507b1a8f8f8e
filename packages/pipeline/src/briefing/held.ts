import { digest, type Hit, readShownLedger, retryingConflicts, sentencesOf } from "@agent-memlab/core";
import { redacted } from "../chat/turns.ts";
import type { Wiring } from "../wiring.ts";
import type { HostedChat, HostedTurn } from "./types.ts";

/** What a chat holds: its own turns, and what it has been shown, since it was last compacted or cleared. */
export type Held = {
  turns: HostedTurn[];
  has(hit: Pick<Hit, "memory" | "excerpt">): boolean;
  /** Notes that the chat has been shown these too. */
  add(hits: readonly Hit[]): Promise<void>;
};

/** In characters: how much of the chat is searched for a memory within a longer turn, and for how short a one. */
const [SEARCHED, SHORTEST_QUOTE] = [1_000_000, 12];

/** By sentence, because a rule may be shown without the rest of its turn. */
function marksOf({ memory: { text }, excerpt = text }: Pick<Hit, "memory" | "excerpt">): string[] {
  const sentences = sentencesOf(text).map(({ from, to }) => text.slice(from, to));
  return sentences.filter((sentence) => excerpt === text || excerpt.includes(sentence)).map(digest);
}

export async function readHeld({ store, redact }: Wiring, chat: HostedChat, prompt = ""): Promise<Held> {
  const { user, session, end, isEmptied } = chat;
  const { shown } = await readShownLedger(store, user, session);
  // A transcript that has shrunk is another file.
  const since = isEmptied ? end : shown.since <= end ? shown.since : 0;
  const { turns, compaction } = await chat.turns(since);
  const startsAfresh = isEmptied || (compaction !== undefined && compaction !== shown.compaction);
  const sentences = new Set(startsAfresh ? [] : shown.sentences);
  const texts = [...turns.map(({ text }) => text), prompt].map((text) => redacted(text, redact).trim());
  const said = new Set(texts);
  const latest = texts.join("\n").slice(-SEARCHED);

  function has(hit: Pick<Hit, "memory" | "excerpt">): boolean {
    const { text, sources, corrected } = hit.memory;
    const words = sources && !corrected ? sources[0]!.quote : text.trim();
    if (said.has(words) || (words.length >= SHORTEST_QUOTE && latest.includes(words))) return true;
    const marks = sentences.size > 0 ? marksOf(hit) : [];
    return marks.length > 0 && marks.every((mark) => sentences.has(mark));
  }

  async function add(hits: readonly Hit[]): Promise<void> {
    if (hits.length === 0 && !startsAfresh) return;
    const now = { sentences: [...new Set([...sentences, ...hits.flatMap(marksOf)])], since, compaction };
    await retryingConflicts(async () => {
      const { next } = await readShownLedger(store, user, session);
      await store.write(user, { put: [], ledger: next(now) });
    });
  }
  return { turns, has, add };
}
