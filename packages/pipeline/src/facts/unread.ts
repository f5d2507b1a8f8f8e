import { listAll, listInPages, type Memory, type Store } from "@agent-memlab/core";
import { isShortAnswer, isSpokenByPerson, type Turn, turnOf } from "@agent-memlab/extract";

const PAGE = 1000;

/** The memories that no `learn` has dealt with, a page at a time, in the order of first writing. */
export const unreadPages = (store: Store, user: string): AsyncGenerator<Memory[]> =>
  listInPages(store, { user, learnt: false }, PAGE);

export async function countUnread(store: Store, user: string): Promise<number> {
  let count = 0;
  for await (const page of unreadPages(store, user)) count += page.filter(isSpokenByPerson).length;
  return count;
}

/** The person's turns among these memories. A short answer comes with its question, which may have been read long ago. */
export async function turnsAmong(store: Store, user: string, memories: readonly Memory[]): Promise<Turn[]> {
  const spoken = memories.filter(isSpokenByPerson);
  const sessions = [...new Set(spoken.filter(isShortAnswer).flatMap(({ session }) => session ?? []))];
  const [latest, previous] = [new Map<string | undefined, Memory>(), new Map<string, Memory | undefined>()];
  for (const memory of sessions.length > 0 ? await listAll(store, { user, sessions }) : []) {
    previous.set(memory.id, latest.get(memory.session));
    latest.set(memory.session, memory);
  }
  return spoken.map((memory) => turnOf(memory, previous.get(memory.id)));
}
