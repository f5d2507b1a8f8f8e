import { LRUCache } from "lru-cache";
import { BYTES } from "./cached-memory.ts";
import { load, type UserSource } from "./load.ts";
import type { UserIndex } from "./user-index.ts";

/** Loading a user costs several searches on the server, which a process that recalls once would never win back. */
const READS_BEFORE_LOADING = 2;
/** In a cache that is over half full. Users who push each other out then spend most of their reads on the server. */
const READS_BEFORE_EVICTING = 20;
/** More, after a change of server. Otherwise a pool that is spread over replicas would load users without end. */
const READS_AFTER_RESTART = 20;
/** For a user who did not fit. */
const READS_BEFORE_RETRYING = 1000;

type User = { reads: number; index?: UserIndex; loading?: Promise<void> };

/** Keeps the indexes of the users who are read most, within a number of bytes. It does not check that they are current. */
export class UserCache {
  readonly #maxBytes: number;
  readonly #users: LRUCache<string, User>;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
    // The library takes 0 for no bound. Under a bound of one byte it stores nobody.
    this.#users = new LRUCache({ maxSize: Math.max(1, maxBytes) });
  }

  get(owner: string): UserIndex | undefined {
    return this.#users.get(owner)?.index;
  }

  /** Counts a read, and says whether the user has an index or has now earned one. */
  admits(owner: string): boolean {
    const user = this.#users.get(owner) ?? { reads: 0 };
    if (!this.#users.has(owner)) this.#users.set(owner, user, { size: BYTES.user });
    if (user.index) return true;
    const hasRoom = this.#users.calculatedSize <= this.#maxBytes / 2;
    return ++user.reads > (hasRoom ? READS_BEFORE_LOADING : READS_BEFORE_EVICTING) && !user.loading;
  }

  /** Tries to bring the user's index to the source's version. Another read may take it to its own straight after. */
  async update(source: UserSource): Promise<void> {
    const user = this.#users.get(source.owner);
    // A first load is too long to wait for. A failure is for the read that met it to report.
    if (user?.index) await user.loading?.catch(() => {});
    if (!user || user.loading || user.index?.isAt(source.version)) return;
    user.loading = this.#load(source, user).finally(() => {
      user.loading = undefined;
      this.weigh(source.owner);
    });
    await user.loading;
  }

  /** Call it when an index may have grown. */
  weigh(owner: string): void {
    const user = this.#users.peek(owner);
    if (!user || user.loading || this.#reserve(owner, user, user.index?.bytes ?? 0)) return;
    user.index?.dropEntries();
    if (!this.#reserve(owner, user, user.index?.bytes ?? 0)) this.#drop(owner, user, READS_BEFORE_RETRYING);
  }

  clear(): void {
    this.#users.clear();
  }

  async #load(source: UserSource, user: User): Promise<void> {
    const { owner, version } = source;
    if (user.index && user.index.serverStart !== version.serverStart) this.#drop(owner, user, READS_AFTER_RESTART);
    else {
      user.index = await load(source, user.index, (bytes) => this.#reserve(owner, user, bytes));
      if (!user.index) this.#drop(owner, user, READS_BEFORE_RETRYING);
    }
  }

  #drop(owner: string, user: User, readsToWait: number): void {
    user.index = undefined;
    user.reads = -readsToWait;
    this.#reserve(owner, user, 0);
  }

  /** Makes room by pushing others out. False if the user cannot fit, or has been pushed out meanwhile. */
  #reserve(owner: string, user: User, bytes: number): boolean {
    const size = Math.ceil(BYTES.user + bytes);
    if (size > this.#maxBytes || this.#users.peek(owner) !== user) return false;
    // The library takes a value's size only as it goes in.
    this.#users.delete(owner);
    this.#users.set(owner, user, { size });
    return true;
  }
}
