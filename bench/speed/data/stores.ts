import { createReadStream } from "node:fs";
import { finished } from "node:stream/promises";
import { openMemory } from "agent-memlab";
import { openSqliteStore } from "agent-memlab/store";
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

const MOST_PER_ADD = 50_000;

/** A SQLite file, filled through `add` as anyone's would be. */
export async function storeOf({ users, memories }: Shape): Promise<string> {
  const path = await cachedFile(`${users}x${memories}.db`, async (path) => {
    const memory = await openMemory({ path, embedder: thrifty });
    for (let index = 0; index < users; index++) {
      const turns = chat(memories, 2 + index);
      while (turns.length > 0) await memory.add(turns.splice(0, MOST_PER_ADD), { user: userName(index) });
    }
    await memory.close();
  });
  // One that was kept from an earlier format is upgraded now, and not while it is timed.
  await (await openSqliteStore({ path })).close();
  // Into the system's cache, so that no figure depends on the disk or on which section ran before.
  await finished(createReadStream(path, { highWaterMark: 2 ** 22 }).resume());
  return path;
}
