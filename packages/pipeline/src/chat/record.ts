import { MemlabError, type Store, validate, type Write } from "@agent-memlab/core";
import type { SpokenTurn } from "@agent-memlab/history";
import { embedPending } from "../embed-pending.ts";
import type { Wiring } from "../wiring.ts";
import { align } from "./align.ts";
import { idOf, markOf, type Recorded, readLedger, turnsOf } from "./ledger.ts";
import { recordOptions } from "./options.ts";
import type { RecordOptions, RecordResult } from "./types.ts";

/** Each lost race means that another writer got through, so this many only fail under a stampede on one chat. */
const MOST_ATTEMPTS = 50;

async function storeNewTurns(store: Store, user: string, session: string, said: SpokenTurn[]): Promise<RecordResult> {
  const [ledger, version] = await readLedger(store, user, session);
  const aligned = align(ledger.turns, said.map(markOf));
  if (!aligned.turns.some((turn) => "position" in turn)) return { added: 0, removed: 0 };

  const remove = aligned.abandoned.map((turn) => idOf(session, turn));
  const { memories } = await store.list({ user, ids: remove }, { limit: remove.length + 1 });
  const timesById = new Map(memories.map(({ id, at }) => [id, at]));
  const forgotten = new Set(ledger.forgotten);
  // A turn that follows an edit unchanged is written again, to keep the order, but it was said when it was said.
  const firstSaid = new Map<string, string | undefined>();
  for (const [i, { mark }] of aligned.abandoned.entries()) {
    if (timesById.has(remove[i]!)) firstSaid.set(mark, timesById.get(remove[i]!));
    else forgotten.add(mark);
  }

  const now = new Date().toISOString();
  const put: Write["put"][number][] = [];
  let { nextSerial } = ledger;
  const turns = aligned.turns.map((turn): Recorded => {
    if (!("position" in turn)) return turn;
    const { position, ...known } = turn;
    const recorded = { ...known, serial: nextSerial++ };
    const { text, role: speaker } = said[position]!;
    const at = firstSaid.get(turn.mark) ?? now;
    if (!forgotten.has(turn.mark)) put.push({ id: idOf(session, recorded), text, speaker, session, at });
    return recorded;
  });

  const value = JSON.stringify({ turns, nextSerial, forgotten: [...forgotten] });
  await store.write(user, { put, remove, ledger: { session, version: version + 1, value } });
  return { added: put.length, removed: memories.length };
}

/** Stores the turns of a chat that are new, in place of any branch that they replace. */
export async function record(
  wiring: Wiring,
  messages: readonly object[],
  options: RecordOptions,
): Promise<RecordResult> {
  const { store, embedder } = wiring;
  const { user, session, format, signal } = validate(recordOptions, options, "options");
  const said = turnsOf(messages, format);
  signal?.throwIfAborted();
  if (embedder) await store.checkEmbedder(embedder.id);

  for (let attempt = 1; ; attempt++) {
    try {
      const result = await storeNewTurns(store, user, session, said);
      if (embedder) await embedPending(store, embedder, user, { signal });
      return result;
    } catch (error) {
      const lostRace = error instanceof MemlabError && error.code === "WRITE_CONFLICT";
      if (!lostRace || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}
