import type { Memlab } from "@agent-memlab/pipeline";
import { oneLine } from "./terminal.ts";

const MOST_USERS_NAMED = 5;

const quoted = (user: string): string => `"${oneLine(user, 40)}"`;

/** Says so, with the users that there are, if this one has no memories. */
export async function unknownUser(memory: Memlab, user: string): Promise<string | undefined> {
  if ((await memory.list({ user, limit: 1 })).memories.length > 0) return undefined;
  const { users } = await memory.stats();
  const names = users.slice(0, MOST_USERS_NAMED).map((other) => quoted(other.user));
  const more = users.length > names.length ? ", and more that memlab stats lists" : "";
  const advice = names.length === 0 ? "The database is empty." : `Set --user to one of: ${names.join(", ")}${more}.`;
  return `The user ${quoted(user)} has no memories. ${advice}`;
}
