import { digest, type ExportedLedger, exportLedgers, LEDGERS_FIELD, type Store, validate } from "@agent-memlab/core";
import { listOptions } from "./options.ts";
import type { Filter } from "./types.ts";

const PAGE = 500;
/** About a megabyte. Import refuses a line that is far longer. */
const TURNS_PER_LINE = 10_000;

function inLines(ledgers: readonly ExportedLedger[]): ExportedLedger[][] {
  const lines: ExportedLedger[][] = [];
  let room = 0;
  for (const ledger of ledgers) {
    if (ledger.turns.length >= room) {
      lines.push([]);
      room = TURNS_PER_LINE;
    }
    lines.at(-1)!.push(ledger);
    room -= ledger.turns.length;
  }
  return lines;
}

/**
 * A user's memories, with the ledgers of their recorded chats on the last of them. A file that is cut short then has
 * no ledger to say that the missing turns were forgotten.
 */
export async function* exportLines(store: Store, options: { user: string; filter?: Filter }): AsyncGenerator<object> {
  const { user, filter = {} } = validate(listOptions, options, "options");
  const ledgers = await exportLedgers(store, user);
  const held: object[] = [];
  const mostHeld = inLines(ledgers).length;
  const sessions = new Set(filter.sessions);
  let cursor: string | undefined;
  do {
    const page = await store.list({ ...filter, user }, { limit: PAGE, cursor });
    for (const memory of page.memories) {
      if (memory.session !== undefined) sessions.add(memory.session);
      if (held.push(memory) > mostHeld) yield held.shift()!;
    }
    cursor = page.cursor;
  } while (cursor !== undefined);

  // A session's digest is the start of its fingerprint.
  const chosen = new Set([...sessions].map(digest));
  const isWhole = Object.values(filter).every((condition) => condition === undefined);
  const lines = inLines(ledgers.filter(({ fingerprint }) => isWhole || chosen.has(fingerprint.slice(0, 20))));
  yield* held.splice(0, held.length - lines.length);
  for (const [i, line] of lines.entries()) yield { ...held[i], [LEDGERS_FIELD]: line };
}
