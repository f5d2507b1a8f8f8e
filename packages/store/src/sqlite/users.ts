import { fingerprint } from "../fingerprint.ts";
import type { Connection } from "./connection.ts";
import type { Cell } from "./vault.ts";

/** A row of `users`. A write counts up in this object, and saves it once at the end. */
export type Account = {
  user: number;
  nameCell: Cell | null;
  lastRef: number;
  lastSession: number;
  /** Kept up to date, because counting them for each batch would make an import quadratic. */
  unembedded: number;
  revision: number;
  epoch: number;
  /** At least the weight of the memories that follow the last segment. */
  tailWeight: number;
  /** Not saved: the last ref of the segment that this write changed most recently. */
  changedSegment?: number;
};

const SELECT_ACCOUNT = `
  SELECT user, name_cell AS nameCell, last_ref AS lastRef, last_session AS lastSession, unembedded, revision, epoch,
         tail_weight AS tailWeight
  FROM users`;

export const findAccount = (db: Connection, name: string): Account | undefined =>
  db.get(`${SELECT_ACCOUNT} WHERE fingerprint = ?`, fingerprint(name));

/** The first with this number or a higher one. */
export const accountFrom = (db: Connection, user: number): Account | undefined =>
  db.get(`${SELECT_ACCOUNT} WHERE user >= ? ORDER BY user LIMIT 1`, user);

/** What a reader needs of an account. */
export type UserVersion = Pick<Account, "user" | "epoch" | "revision" | "lastRef">;

/** All zeros for nobody. Every read asks this, so it comes as an array. */
export function versionOf(db: Connection, user: number): UserVersion {
  const sql = "SELECT epoch, revision, last_ref FROM users WHERE user = ?";
  const [epoch, revision, lastRef] = db.tuples<[number, number, number]>(sql, user)[0] ?? [0, 0, 0];
  return { user, epoch, revision, lastRef };
}

export function openAccount(db: Connection, name: string): Account {
  const known = findAccount(db, name);
  if (known) return known;
  db.run("INSERT INTO users (fingerprint) VALUES (?)", fingerprint(name));
  return findAccount(db, name)!;
}

export function saveAccount(db: Connection, account: Account): void {
  db.run(
    `UPDATE users
     SET name_cell = :nameCell, last_ref = :lastRef, last_session = :lastSession,
         unembedded = :unembedded, revision = :revision, epoch = :epoch, tail_weight = :tailWeight
     WHERE user = :user`,
    account,
  );
}
