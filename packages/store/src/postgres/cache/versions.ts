// A row's version is its `xmin`: the transaction that wrote it. Versions are only compared for equality, so their
// wrapping round does no harm. A user's row is rewritten by whoever changes their memories: see `lockAccount`.
import type { Ref } from "@agent-memlab/core";
import { checkFormat, type StoreSettings } from "../schema.ts";
import type { Query } from "../server.ts";

/** After a failover or a restore, a server may give out again the numbers of transactions that it has lost. */
export type UserVersion = { serverStart: string; transaction: string };

/** Release 0.1.0 stores vectors without rewriting the user's row. It cannot write to any later format. */
export const OLDEST_CACHED_FORMAT = 2;

/** From one snapshot. A user who has never been written to has no version. */
export async function readUserVersions(
  query: Query,
  owners: readonly string[],
): Promise<{ settings: StoreSettings; versions: (UserVersion | undefined)[] }> {
  const transactions = owners.map((_, n) => `(SELECT xmin::text FROM memlab_users WHERE owner = $${n + 1})`);
  const [row] = await query<StoreSettings & { serverStart: string; transactions: (string | null)[] }>(
    `SELECT *, extract(epoch FROM pg_postmaster_start_time())::text AS "serverStart",
            to_json(ARRAY[${transactions.join()}]::text[]) AS transactions
     FROM memlab_settings`,
    [...owners],
  );
  const { serverStart, transactions: found, ...settings } = row!;
  const versions = found.map((transaction) => (transaction === null ? undefined : { serverStart, transaction }));
  return { settings: checkFormat(settings), versions };
}

/** The version of each of the owner's memories, which changes with its vectors too. Eight bytes a memory. */
export async function readMemoryVersions(query: Query, owner: string): Promise<Map<Ref, number>> {
  const [row] = await query<{ pairs: string | null }>(
    `SELECT encode(string_agg(int4send(ref) || xidsend(xmin), ''), 'hex') AS pairs
     FROM (SELECT ref, xmin FROM memlab_memories WHERE owner = $1 ORDER BY ref OFFSET 0) AS m`,
    [owner],
  );
  const pairs = Buffer.from(row!.pairs ?? "", "hex");
  const versions = new Map<Ref, number>();
  for (let at = 0; at < pairs.length; at += 8) versions.set(pairs.readInt32BE(at), pairs.readInt32BE(at + 4));
  return versions;
}
