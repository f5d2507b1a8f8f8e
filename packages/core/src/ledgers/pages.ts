// A long chat's older turns are kept in pages, so that a new turn writes only the end of its ledger.
// To a store, a page is one more ledger. It never changes, and its id is the digest of its value.
import { MemlabError } from "../error.ts";
import { digest } from "../ids.ts";
import type { Ledger, Store } from "../store.ts";
import { type ChatLedger, type LedgerTurn, mergeTurns } from "./chat.ts";

/** No chat can have this name. */
const nameOf = (page: string): string => `\0page ${page}`;

export const isLedgerPage = ({ value }: Ledger): boolean => value.startsWith('{"page":');

function parsePage(page: Ledger | undefined): LedgerTurn[] {
  if (page) return JSON.parse(page.value).page;
  throw new MemlabError("STORE_CORRUPT", "A page of a chat's ledger is missing. Restore the store from a backup.");
}

export const readLedgerPage = async (store: Store, user: string, page: string): Promise<LedgerTurn[]> =>
  parsePage(await store.ledger(user, nameOf(page)));

/** Gives the page's id. A page means nothing until a ledger lists it, so it needs no transaction with that write. */
export async function writeLedgerPage(store: Store, user: string, turns: readonly LedgerTurn[]): Promise<string> {
  const value = JSON.stringify({ page: turns });
  const page = digest(value);
  const session = nameOf(page);
  if (!(await store.ledger(user, session)))
    await store.write(user, { put: [], ledger: { session, version: 1, value } });
  return page;
}

/** Makes the function that gives all of a chat's turns, from the pages among these ledgers. */
export function turnsAmong(stored: readonly Ledger[]): (ledger: ChatLedger) => LedgerTurn[] {
  const byId = new Map(stored.filter(isLedgerPage).map((page) => [digest(page.value), page]));
  return ({ pages, latest }) => mergeTurns([...pages.map((page) => parsePage(byId.get(page))), latest]);
}
