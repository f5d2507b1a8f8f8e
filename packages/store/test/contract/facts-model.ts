import type { Memory, Store, Written } from "@agent-memlab/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openWithoutSweeps, setClock } from "../support/clock.ts";
import { day, dayTime, listAll, listIds } from "../support/helpers.ts";

const id = fc.constantFrom(..."abcde");
const plain = { noNullPrototype: true };
const source = fc.record({ id, quote: fc.constantFrom("cat", "dog") }, plain);
const draft = fc.record(
  {
    id,
    text: fc.constantFrom("cat", "cat dog"),
    speaker: fc.constantFrom("A", "A", "B"),
    pinned: fc.boolean(),
    daysLeft: fc.constantFrom(undefined, undefined, 1, 3),
    sources: fc.option(fc.array(source, { minLength: 1, maxLength: 2 }), { nil: undefined, freq: 2 }),
  },
  plain,
);
const step = fc.record({
  put: fc.uniqueArray(draft, { maxLength: 4, selector: ({ id }) => id }),
  remove: fc.array(id, { maxLength: 1 }),
  learnt: fc.array(id, { maxLength: 2 }),
  forget: fc.option(id, { freq: 2 }),
  daysPassing: fc.constantFrom(0, 0, 1),
});

/** The rules of facts, marks and expiry, said as plainly as possible. */
class Model {
  readonly memories = new Map<string, Memory>();
  readonly learnt = new Set<string>();

  factsOf(id: string) {
    return [...this.memories.values()].filter(({ sources }) => sources?.some((source) => source.id === id));
  }

  delete(id: string) {
    for (const gone of [id, ...this.factsOf(id).map((fact) => fact.id)]) {
      this.memories.delete(gone);
      this.learnt.delete(gone);
    }
  }

  put(given: Memory): keyof Written {
    const memory = { ...given };
    for (const { id, quote } of memory.sources ?? []) {
      const source = this.memories.get(id);
      if (!source || id === memory.id || source.sources || !source.text.includes(quote)) return "unsourced";
      if (source.expiresAt && !(memory.expiresAt! < source.expiresAt)) memory.expiresAt = source.expiresAt;
    }
    const old = this.memories.get(memory.id);
    const said = (it: Memory) => [it.text, it.speaker, it.expiresAt, !it.sources].join();
    if (old && said(old) !== said(memory)) {
      for (const fact of this.factsOf(memory.id)) this.delete(fact.id);
      this.learnt.delete(memory.id);
    }
    this.memories.set(memory.id, memory);
    return !old ? "added" : JSON.stringify(old) === JSON.stringify(memory) ? "unchanged" : "replaced";
  }
}

export function factsAgreeWithModel(fresh: () => Promise<Store>) {
  test("as facts come and go and time passes, reads and counts agree with a plain map", async () => {
    const store = await openWithoutSweeps(fresh);
    let users = 0;
    let factsSeen = 0;
    const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 14 }), async (steps) => {
      const user = `user ${users++}`;
      const model = new Model();
      let today = 1;
      setClock(dayTime(today));
      for (const { put, remove, learnt, forget, daysPassing } of steps) {
        const drafts = put
          .map(({ daysLeft, ...draft }) => ({
            ...draft,
            expiresAt: daysLeft && day(today + daysLeft),
            storedAt: day(1),
          }))
          // Facts that come before their sources have tests of their own.
          .filter(({ sources }, i) => !sources?.some(({ id }) => put.slice(i + 1).some((later) => later.id === id)));
        const written = { added: 0, replaced: 0, unchanged: 0 };
        for (const id of remove) model.delete(id);
        for (const outcome of drafts.map((draft) => model.put(draft))) written[outcome] = (written[outcome] ?? 0) + 1;
        for (const id of learnt) if (model.memories.has(id)) model.learnt.add(id);
        expect(await store.write(user, { put: drafts, remove, learnt })).toEqual(written);

        today += daysPassing;
        setClock(dayTime(today));
        for (const { id, expiresAt } of model.memories.values()) if (expiresAt! <= day(today)) model.delete(id);
        if (forget) {
          const before = model.memories.size;
          model.delete(forget);
          expect(await store.forget(user, { ids: [forget] })).toBe(before - model.memories.size);
        }

        const memories = [...model.memories.values()];
        factsSeen += memories.filter(({ sources }) => sources).length;
        expect(await listAll(store, { user })).toEqual(memories);
        expect(await listAll(store, { user, sources: ["a"] })).toEqual(model.factsOf("a"));
        expect(new Set(await listIds(store, { user, learnt: true }))).toEqual(model.learnt);
        expect(await store.unembedded(user, 9)).toEqual({ memories, total: memories.length });
        expect(await store.speakers(user)).toEqual([...new Set(memories.map(({ speaker }) => speaker))].sort());
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
    expect(factsSeen).toBeGreaterThan(20);
  });
}
