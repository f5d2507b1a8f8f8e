import { isDeepStrictEqual } from "node:util";
import { type Draft, listAll, type Store } from "@agent-memlab/core";

export type Change = { change: "add" | "replace" | "remove"; user: string; id: string; text: string; session?: string };

const fieldsOf = ({ storedAt: _, ...memory }: Draft): unknown => JSON.parse(JSON.stringify(memory));

/** The store, but what would be written to it goes into `changes`. */
export function dryRunOn(store: Store, changes: Change[]): Store {
  const write: Store["write"] = async (user, { put, remove = [] }) => {
    const ids = [...remove, ...put.map(({ id }) => id)];
    const stored = new Map((await listAll(store, { user, ids })).map((memory) => [memory.id, memory]));
    const note = (change: Change["change"], { id, text, session }: Draft & { id: string }): void =>
      void changes.push({ change, user, id, text, session });

    for (const memory of remove.flatMap((id) => stored.get(id) ?? [])) note("remove", memory);
    const written = { added: 0, replaced: 0, unchanged: 0 };
    for (const draft of put) {
      const old = stored.get(draft.id);
      const outcome = !old ? "added" : isDeepStrictEqual(fieldsOf(old), fieldsOf(draft)) ? "unchanged" : "replaced";
      written[outcome]++;
      if (outcome !== "unchanged") note(old ? "replace" : "add", draft);
    }
    return written;
  };
  const writers: Partial<Store> = { write, forget: async () => 0, putLedger: async () => {} };
  return new Proxy(store, {
    get(_, name) {
      const member = Reflect.get(name in writers ? writers : store, name);
      return typeof member === "function" ? member.bind(store) : member;
    },
  });
}
