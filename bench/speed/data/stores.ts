import { openMemory } from "agent-memlab";
import { cachedFile } from "./cache.ts";
import { chat } from "./chat.ts";
import { thrifty } from "./vectors.ts";

/** `memories` is for each user. */
export type Shape = { users: number; memories: number };

export const nameOf = ({ users, memories }: Shape): string =>
  (users === 1 ? [memories] : [users, memories]).map((count) => count.toLocaleString("en")).join(" x ");

export const userName = (index: number): string => `user ${index}`;
/** Every store has this user, and stores with as many memories each give them the same ones. */
export const USER = userName(0);

/** A SQLite file, filled through `add` as anyone's would be. */
export const storeOf = ({ users, memories }: Shape): Promise<string> =>
  cachedFile(`${users}x${memories}.db`, async (path) => {
    const memory = await openMemory({ path, embedder: thrifty });
    for (let index = 0; index < users; index++) await memory.add(chat(memories, 2 + index), { user: userName(index) });
    await memory.close();
  });
