import type { StoreStats, UserStats } from "@agent-memlab/core";
import type { Connection } from "./connection.ts";
import { formatOf } from "./schema.ts";
import { type Account, findAccount } from "./users.ts";
import { getJson } from "./vault.ts";
import { settingsOf } from "./vectors.ts";

function userStats(db: Connection, { user, nameCell }: Pick<Account, "user" | "nameCell">): UserStats[] {
  if (nameCell === null) return [];
  const counts = db.get<Omit<UserStats, "user">>(
    `SELECT count(*) AS memories, count(DISTINCT nullif(session, 0)) AS sessions,
            count(key) - count(DISTINCT key) AS superseded, count(*) - count(vectors_cell) AS unembedded
     FROM (SELECT session, vectors_cell, CAST(bytes AS TEXT) ->> 'key' AS key
           FROM memories JOIN vault ON cell = memory_cell WHERE user = ? AND (expires IS NULL OR expires > ?))`,
    [user, Date.now()],
  )!;
  return counts.memories === 0 ? [] : [{ user: getJson(db, nameCell), ...counts }];
}

export function statsOf(db: Connection, name: string | undefined): StoreStats {
  const { analyser, embedder } = settingsOf(db);
  const accounts =
    name === undefined ? db.all<Account>("SELECT user, name_cell AS nameCell FROM users") : [findAccount(db, name)];
  const users = accounts.flatMap((account) => (account ? userStats(db, account) : []));
  return {
    schema: formatOf(db),
    analyser,
    ...(embedder !== null && { embedder }),
    bytes: db.value<number>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")!,
    users: users.sort((a, b) => (a.user < b.user ? -1 : 1)),
  };
}
