// Three versions of each memory meet here: the file's now, the file's when it was last read (the ledger's), and the
// store's. Where the store's differs from the ledger's, the person has corrected or forgotten it, and that stands.
//   the file        the store                   outcome
//   is the same     anything                    nothing is written
//   has changed     is as the ledger has it     the file's version is stored
//   has changed     is corrected or forgotten   the person's version is kept
//   has lost it     is as the ledger has it     it is removed, unless another file gave it too
//   has lost it     is corrected or forgotten   it stays so, and stays in the ledger
import { listAll, listInPages, type Memory, type Store } from "@agent-memlab/core";
import type { FileEntry } from "../checked-file.ts";
import { contentOf, isId, keyOf, type LedgerEntry, ledgerEntryOf, settingsOf } from "./entries.ts";

type NamedDraft = FileEntry["draft"];

export type Versions = {
  found: readonly FileEntry[];
  /** Comments and the like, which release 0.1.0 stored. */
  invisible: readonly NamedDraft[];
  /** Those of them that are not among `found` have left the file. */
  before: readonly LedgerEntry[];
  /** What another file's ledger has under a key. */
  elsewhere(key: string): LedgerEntry | undefined;
  /** What `before` lacks cannot be in the store, so the store need not be asked. */
  isResumed: boolean;
  /** A turn that a forked chat has copied stays in the first chat. */
  isTranscript: boolean;
};

export type SyncPlan = {
  add: NamedDraft[];
  replace: NamedDraft[];
  /** These two are as they were read from the store. */
  replaced: Memory[];
  remove: Memory[];
  entries: LedgerEntry[];
  unchanged: number;
  /** The person's changes that were kept in place of the file's. */
  kept: number;
  /** Memories that left this file, and stay because another file gave them too. */
  shared: number;
};

const PAGE = 2000;

/** A key that is no id can only be found by reading all of the user's memories. */
async function storedUnder(store: Store, user: string, ids: string[], keys: string[]): Promise<Map<string, Memory>> {
  const known = [...ids, ...keys.filter(isId)];
  const memories = known.length > 0 ? await listAll(store, { user, ids: known }) : [];
  const sought = new Set(keys.filter((key) => !isId(key)));
  if (sought.size > 0) {
    for await (const page of listInPages(store, { user }, PAGE)) {
      memories.push(...page.filter(({ id }) => sought.has(keyOf(id))));
    }
  }
  return new Map(memories.map((memory) => [keyOf(memory.id), memory]));
}

/** A pin, key or expiry that the person set goes over to the new version. */
function withTheirSettings(draft: NamedDraft, stored: Memory | undefined, known: LedgerEntry | undefined): NamedDraft {
  if (!stored || settingsOf(stored) === (known?.settings ?? settingsOf(draft))) return draft;
  return { ...draft, pinned: stored.pinned, key: stored.key, expiresAt: stored.expiresAt };
}

export async function reconcile(store: Store, user: string, versions: Versions): Promise<SyncPlan> {
  const { invisible, elsewhere, isResumed, isTranscript } = versions;
  const before = new Map(versions.before.map((entry) => [entry.key, entry]));
  const found = new Map(
    versions.found.map((entry) => [keyOf(entry.draft.id), { ...entry, now: ledgerEntryOf(entry) }]),
  );
  const changed = [...found.values()].filter(({ now }) => before.get(now.key)?.version !== now.version);
  const left = new Set([...before.values()].filter(({ key }) => !found.has(key)));

  const asked = changed.filter(({ now }) => !isResumed || before.has(now.key)).map(({ draft }) => draft.id);
  const stored = await storedUnder(
    store,
    user,
    [...asked, ...invisible.map(({ id }) => id)],
    Array.from(left, ({ key }) => key),
  );
  const isUntouched = ({ key, content }: LedgerEntry): boolean =>
    stored.has(key) && contentOf(stored.get(key)!) === content;

  const leftByWords = new Map<string, LedgerEntry[]>();
  for (const entry of [...left].reverse()) {
    if (!leftByWords.has(entry.words)) leftByWords.set(entry.words, []);
    leftByWords.get(entry.words)!.push(entry);
  }

  // The person may make the same correction in the file too.
  const corrected = [...left].filter((entry) => stored.has(entry.key) && !isUntouched(entry));
  const correctedTo = new Map(corrected.map((entry) => [stored.get(entry.key)!.text, entry]));

  const plan: SyncPlan = {
    add: [],
    replace: [],
    remove: [],
    replaced: [],
    entries: [],
    unchanged: 0,
    kept: 0,
    shared: 0,
  };
  for (const { draft, note, now } of found.values()) {
    if (before.get(now.key)?.version === now.version) {
      plan.entries.push(now);
      plan.unchanged++;
      continue;
    }
    const memory = stored.get(now.key);
    const own = before.get(now.key) ?? leftByWords.get(now.words)?.pop() ?? correctedTo.get(draft.text);
    const known = own ?? elsewhere(now.key);
    // With no ledger, it may have been stored by a release that kept none, and gave notes no titles.
    const isAsGiven = memory && (contentOf(memory) === now.content || (!known && memory.text === note?.written));
    const wasChangedByPerson = !isAsGiven && (known ? !isUntouched(known) : memory);
    const isCopyInForkedChat = isTranscript && known && !own;
    if (wasChangedByPerson) {
      plan.entries.push(known ?? now);
      plan.kept++;
      left.delete(known!);
    } else if (isCopyInForkedChat) {
      plan.entries.push({ ...known, version: now.version });
      plan.unchanged++;
    } else {
      plan.entries.push(now);
      plan[memory ? "replace" : "add"].push(withTheirSettings(draft, memory ?? stored.get(known?.key ?? ""), known));
      if (memory) plan.replaced.push(memory);
    }
  }

  for (const entry of left) {
    // It stays in the ledger, in case its words come back.
    if (!isUntouched(entry)) plan.entries.push(entry);
    else if (elsewhere(entry.key)) plan.shared++;
    else plan.remove.push(stored.get(entry.key)!);
  }
  for (const { id, text } of invisible) {
    if (stored.get(id)?.text === text && !before.has(id) && !elsewhere(id)) plan.remove.push(stored.get(id)!);
  }
  return plan;
}
