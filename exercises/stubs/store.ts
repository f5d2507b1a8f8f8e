// This store keeps one list for everyone, returns all of it, and forgets by setting a flag. Make it keep these promises:
//
// 1. Isolation. A call sees only its user's memories. Names match exactly, and ids and keys are each user's own.
// 2. `read` gives what was current at `asOf`, in the order of first adding. It leaves out what has a later `at`, and of
//    the rest that share a key, all but the latest by `at`. Of two with one `at`, the later in that order wins.
//    Without `asOf`, nothing is too late.
// 3. `add` with a known id replaces that memory in its place. Adding the very same memory again changes nothing.
// 4. A fact is a memory with `sources`, which are never facts themselves. `add` ignores a fact unless each source is
//    stored and holds its quote exactly. The fact is deleted when any source is forgotten or gets another text.
// 5. Erasure. `forget` returns how many memories it deleted, facts included. Their words are then nowhere in the file.
// 6. From its `expiresAt` on, by `Date.now()` and whatever `asOf` says, a memory counts as forgotten, with its facts.
//    Their words leave the file no later than that user's next `add`.
//
// Times are as `toISOString` writes them. A store that is opened later on the same path has the same memories.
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

type Row = { user: string; memory: Memory; forgotten?: boolean };

export default function openStore(path: string): Store {
  const load = (): Row[] => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : []);
  const save = (rows: Row[]): void => writeFileSync(path, JSON.stringify(rows));

  return {
    add(user, memory) {
      save([...load(), { user, memory }]);
    },

    read(_user, _asOf) {
      return load().flatMap(({ memory, forgotten }) => (forgotten ? [] : [memory]));
    },

    forget(_user, ids) {
      save(load().map((row) => (ids.includes(row.memory.id) ? { ...row, forgotten: true } : row)));
      return ids.length;
    },
  };
}
