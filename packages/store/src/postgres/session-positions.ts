import { keyOf } from "./keys.ts";
import type { Query } from "./server.ts";
import type { Account } from "./transactions.ts";

export type Position = { session: number; position: number };

/** Hands out the next positions in a batch's sessions, with one query before and one after. */
export class SessionPositions {
  readonly #account: Account;
  /** The last position taken in each session, by the key of its name. */
  readonly #last: Map<string, Position>;

  private constructor(account: Account, last: Map<string, Position>) {
    this.#account = account;
    this.#last = last;
  }

  static async load(query: Query, account: Account, sessions: readonly string[]): Promise<SessionPositions> {
    const rows = await query<Position & { name: string }>(
      `SELECT replace(name::text, '-', '') AS name, session, last_position AS position
       FROM memlab_sessions WHERE owner = $1 AND name = ANY ($2)`,
      [account.owner, [...new Set(sessions)].map(keyOf)],
    );
    return new SessionPositions(account, new Map(rows.map(({ name, ...place }) => [name, place])));
  }

  next(session: string | undefined): Position {
    if (session === undefined) return { session: 0, position: 0 };
    const name = keyOf(session);
    const last = this.#last.get(name) ?? { session: ++this.#account.lastSession, position: -1 };
    const place = { session: last.session, position: last.position + 1 };
    this.#last.set(name, place);
    return place;
  }

  async save(query: Query): Promise<void> {
    await query(
      `INSERT INTO memlab_sessions
       SELECT $1, * FROM json_to_recordset($2) AS (name uuid, session integer, position integer)
       ON CONFLICT (owner, name) DO UPDATE SET last_position = excluded.last_position`,
      [this.#account.owner, JSON.stringify([...this.#last].map(([name, place]) => ({ name, ...place })))],
    );
  }
}
