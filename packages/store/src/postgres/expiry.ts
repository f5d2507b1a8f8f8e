import { forgetMemories } from "./forget.ts";
import { keyOf } from "./keys.ts";
import { FACTS_FORMAT } from "./schema.ts";
import type { Query, Server } from "./server.ts";
import { lockAccount, reading, writing } from "./transactions.ts";

async function forgetExpired(query: Query, user: string, now: number, format: number): Promise<void> {
  // First, because a memory may be given more time until then.
  await lockAccount(query, keyOf(user));
  const expired = await query<{ memory: { id: string } }>(
    "SELECT memory::json FROM memlab_memories WHERE owner = $1 AND expires <= $2",
    [keyOf(user), now],
  );
  await forgetMemories(query, user, { ids: expired.map(({ memory }) => memory.id) }, format);
}

/** One user to a transaction, so that no two locks are held at once. Gives the next moment at which something expires. */
export async function sweep(server: Server): Promise<number | undefined> {
  // Fixed, so that the sweep ends even while more keeps expiring.
  const now = Date.now();
  for (;;) {
    const [next] = await reading(server, async (query, { format }) =>
      format < FACTS_FORMAT
        ? []
        : query<{ user: string; expires: number }>(
            `SELECT name AS user, expires FROM memlab_memories JOIN memlab_users USING (owner)
             WHERE expires IS NOT NULL ORDER BY expires LIMIT 1`,
          ),
    );
    if (!next || next.expires > now) return next?.expires;
    await writing(server, (query, { format }) => forgetExpired(query, next.user, now, format));
  }
}
