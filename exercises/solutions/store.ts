import { existsSync, readFileSync, writeFileSync } from "node:fs";

export type Memory = {
  id: string;
  text: string;
  at: string;
  speaker?: string;
  session?: string;
  key?: string;
  expiresAt?: string;
  sources?: { id: string; quote: string }[];
};

export type Store = {
  add(user: string, memory: Memory): void;
  read(user: string, asOf?: string): Memory[];
  forget(user: string, ids: string[]): number;
};

type Row = { user: string; memory: Memory };

const cites = (fact: Memory, ids: string[]): boolean => fact.sources?.some(({ id }) => ids.includes(id)) ?? false;

const without = (memories: Memory[], ids: string[]): Memory[] =>
  memories.filter((memory) => !ids.includes(memory.id) && !cites(memory, ids));

const hasExpired = ({ expiresAt }: Memory): boolean => expiresAt !== undefined && Date.parse(expiresAt) <= Date.now();

export default function openStore(path: string): Store {
  const rows = (): Row[] => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : []);

  // Every method goes through these two, so none can forget about other users or about expiry.
  function load(user: string): Memory[] {
    const own = rows().flatMap((row) => (row.user === user ? [row.memory] : []));
    const expired = own.filter(hasExpired).map(({ id }) => id);
    return without(own, expired);
  }

  function save(user: string, memories: Memory[]): void {
    const others = rows().filter((row) => row.user !== user);
    writeFileSync(path, JSON.stringify([...others, ...memories.map((memory) => ({ user, memory }))]));
  }

  return {
    add(user, memory) {
      const byId = new Map(load(user).map((stored) => [stored.id, stored]));
      if (memory.sources?.some(({ id, quote }) => !byId.get(id)?.text.includes(quote))) return;
      const changed = byId.get(memory.id)?.text === memory.text ? [] : [memory.id];
      // A map keeps a known id in its place.
      byId.set(memory.id, memory);
      const standing = [...byId.values()].filter((stored) => !cites(stored, changed));
      save(user, standing);
    },

    read(user, asOf) {
      const said = load(user).filter(({ at }) => asOf === undefined || at <= asOf);
      const latest = new Map<string | undefined, Memory>();
      for (const memory of said) {
        const rival = latest.get(memory.key);
        if (!rival || memory.at >= rival.at) latest.set(memory.key, memory);
      }
      return said.filter((memory) => memory.key === undefined || latest.get(memory.key) === memory);
    },

    forget(user, ids) {
      const before = load(user);
      const after = without(before, ids);
      save(user, after);
      return before.length - after.length;
    },
  };
}
