import { fingerprint } from "../fingerprint.ts";
import { pacedEach } from "../pace.ts";
import type { Connection } from "./connection.ts";
import type { Account } from "./users.ts";

export type Position = { session: number; position: number };

/** Hands out the next positions in a write's sessions. Each session is read and saved once, however many turns it gains. */
export class SessionPositions {
  readonly #db: Connection;
  readonly #account: Account;
  /** The last position taken in each session, by its name. */
  readonly #last = new Map<string, Position>();

  constructor(db: Connection, account: Account) {
    this.#db = db;
    this.#account = account;
  }

  next(name: string | undefined): Position {
    if (name === undefined) return { session: 0, position: 0 };
    const last = this.#last.get(name) ?? this.#saved(name) ?? { session: ++this.#account.lastSession, position: -1 };
    const place = { session: last.session, position: last.position + 1 };
    this.#last.set(name, place);
    return place;
  }

  async save(): Promise<void> {
    const sql =
      "INSERT INTO sessions VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET last_position = excluded.last_position";
    await pacedEach(this.#last, ([name, { session, position }]) => {
      this.#db.run(sql, this.#account.user, fingerprint(name), session, position);
    });
  }

  #saved(name: string): Position | undefined {
    const sql = "SELECT session, last_position AS position FROM sessions WHERE user = ? AND fingerprint = ?";
    return this.#db.get(sql, this.#account.user, fingerprint(name));
  }
}
