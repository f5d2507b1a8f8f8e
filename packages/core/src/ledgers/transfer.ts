import { retryingConflicts } from "../conflicts.ts";
import { supports } from "../features.ts";
import { listInPages } from "../listing.ts";
import type { FingerprintedLedger, Store } from "../store.ts";
import { validate } from "../validate.ts";
import { type ExportedLedger, exportedLedgersSchema, parseLedger, serialiseLedger } from "./chat.ts";
import {
  type ExportedFileLedger,
  entryKey,
  fileLedgerName,
  isFileLedger,
  parseFileLedger,
  serialiseFileLedger,
} from "./file.ts";
import { isLearningLedger, mergeWithdrawals, readLearningLedger } from "./learning.ts";
import { isLedgerPage, turnsAmong } from "./pages.ts";
import { isShownLedger } from "./shown.ts";

export const LEDGERS_FIELD = "memlabLedgers";

const IDS_PER_ENTRY = 5000;

async function exportLearning(store: Store, user: string, fingerprint: string): Promise<ExportedLedger[]> {
  const entries: ExportedLedger[] = [];
  for await (const page of listInPages(store, { user, learnt: true }, IDS_PER_ENTRY)) {
    if (page.length > 0) entries.push({ fingerprint, turns: [], learnt: page.map(({ id }) => id) });
  }
  const { withdrawn } = await readLearningLedger(store, user);
  return Object.keys(withdrawn).length > 0 ? [...entries, { fingerprint, turns: [], withdrawn }] : entries;
}

function exportSynced(stored: readonly FingerprintedLedger[]): ExportedLedger[] {
  const files = stored.flatMap(({ fingerprint, value }) => {
    const { disk: _, ...file } = parseFileLedger(value)!;
    return { fingerprint, turns: [], file };
  });
  const synced = new Set(files.flatMap(({ file }) => (file.synced ? file.path : [])));
  return files.filter(({ file }) => [file.path, ...file.folders].some((path) => synced.has(path)));
}

/** Call it before listing the memories: a turn that is in a ledger and not among them counts as forgotten. */
export async function exportLedgers(store: Store, user: string): Promise<ExportedLedger[]> {
  const stored = (await store.ledgers?.(user)) ?? [];
  const learning = stored.find(isLearningLedger);
  const turnsOf = turnsAmong(stored);
  const chats = stored
    .filter((ledger) => ledger !== learning && !isFileLedger(ledger) && !isShownLedger(ledger) && !isLedgerPage(ledger))
    .map(({ fingerprint, value }) => ({ fingerprint, turns: turnsOf(parseLedger(value)) }));
  const learnt = learning ? await exportLearning(store, user, learning.fingerprint) : [];
  return [...chats, ...exportSynced(stored.filter(isFileLedger)), ...learnt];
}

/**
 * An export's last lines carry its ledgers in a field, so that a program which reads a memory from each line still can.
 * Parts such a line into the two. There is no memory in it when the user has forgotten them all.
 */
export function takeLedgers(
  line: unknown,
  name: string,
): { ledgers: ExportedLedger[]; memory?: Record<string, unknown> } | undefined {
  if (typeof line !== "object" || line === null || !(LEDGERS_FIELD in line)) return undefined;
  const { [LEDGERS_FIELD]: ledgers, ...memory } = line;
  return {
    ledgers: validate(exportedLedgersSchema, ledgers, `${name}.${LEDGERS_FIELD}`),
    memory: Object.keys(memory).length > 0 ? memory : undefined,
  };
}

async function importLearning(store: Store, user: string, { learnt, withdrawn = {} }: ExportedLedger): Promise<void> {
  const ledger = await readLearningLedger(store, user);
  await store.write(user, { put: [], learnt, ledger: ledger.next(mergeWithdrawals(ledger.withdrawn, withdrawn)) });
}

/** What this store knows of a file comes first. With no stamp, the next sync reads the file and settles the rest. */
async function importFile(store: Store, user: string, file: ExportedFileLedger): Promise<void> {
  const session = fileLedgerName(file.path);
  const stored = await store.ledger(user, session);
  const known = stored && parseFileLedger(stored.value);
  const keys = new Set(known?.entries.map(entryKey));
  const unknown = file.entries.filter((entry) => !keys.has(entryKey(entry)));
  if (known && unknown.length === 0) return;
  const value = serialiseFileLedger({
    ...file,
    ...known,
    entries: [...(known?.entries ?? []), ...unknown],
    disk: undefined,
  });
  await store.write(user, { put: [], ledger: { session, version: (stored?.version ?? 0) + 1, value } });
}

/**
 * Adds the turns that the store's ledgers lack. Call it after storing the memories, for the same reason.
 * A store that cannot take ledgers loses nothing: `record` rebuilds them from the memories.
 */
export async function importLedgers(store: Store, user: string, ledgers: readonly ExportedLedger[]): Promise<void> {
  if (ledgers.length === 0) return;
  for (const entry of supports(store, "facts") ? ledgers.filter(isLearningLedger) : []) {
    await retryingConflicts(() => importLearning(store, user, entry));
  }
  for (const { file } of ledgers) if (file) await retryingConflicts(() => importFile(store, user, file));
  await retryingConflicts(async () => {
    const stored = new Map((await store.ledgers?.(user))?.map((ledger) => [ledger.fingerprint, ledger]));
    const turnsOf = turnsAmong([...stored.values()]);
    for (const { fingerprint, turns } of ledgers.filter(({ file }) => !file)) {
      const before = stored.get(fingerprint);
      const { pages, latest } = before ? parseLedger(before.value) : { pages: [], latest: [] };
      const keys = new Set(turnsOf({ pages, latest }).map(({ key }) => key));
      const unknown = turns.filter(({ key }) => !keys.has(key));
      if (unknown.length === 0) continue;
      const merged = {
        fingerprint,
        version: (before?.version ?? 0) + 1,
        value: serialiseLedger({ pages, latest: [...latest, ...unknown] }),
      };
      await store.putLedger?.(user, merged);
      stored.set(fingerprint, merged);
    }
  });
}
