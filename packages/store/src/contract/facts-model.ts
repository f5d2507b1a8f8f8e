import assert from "node:assert/strict";
import type { Memory, Written } from "@agent-memlab/core";
import { assertSame } from "./assertions.ts";
import { day, dayTime, listAll, listIds, range } from "./calls.ts";
import { openWithoutSweeps, setClock } from "./clock.ts";
import { type Random, seededRandom, takeSteps } from "./random.ts";
import type { Suite } from "./suite.ts";

type Put = Pick<Memory, "id" | "text" | "speaker" | "pinned" | "sources"> & { daysLeft?: number };
type Step = { put: Put[]; remove: string[]; learnt: string[]; forget?: string; daysPassing: number };

function randomStep({ oneOf, maybe, list }: Random): Step {
  const id = (): string => oneOf(..."abcde");
  const draft = (): Put => ({
    id: id(),
    text: oneOf("cat", "cat dog"),
    speaker: oneOf("A", "A", "B"),
    pinned: oneOf(true, false),
    daysLeft: oneOf(undefined, undefined, 1, 3),
    sources: maybe(list(1, 2, () => ({ id: id(), quote: oneOf("cat", "dog") }))),
  });
  const oneForEachId = new Map(list(0, 5, draft).map((it) => [it.id, it]));
  return {
    put: [...oneForEachId.values()],
    remove: list(0, 1, id),
    learnt: list(0, 2, id),
    forget: maybe(id()),
    daysPassing: oneOf(0, 0, 1),
  };
}

/** The rules of facts, marks and expiry, said as plainly as possible. */
class Model {
  readonly memories = new Map<string, Memory>();
  readonly learnt = new Set<string>();

  factsOf(id: string): Memory[] {
    return [...this.memories.values()].filter(({ sources }) => sources?.some((source) => source.id === id));
  }

  delete(id: string): void {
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
    const said = (it: Memory): string => [it.text, it.speaker, it.expiresAt, !it.sources].join();
    if (old && said(old) !== said(memory)) {
      for (const fact of this.factsOf(memory.id)) this.delete(fact.id);
      this.learnt.delete(memory.id);
    }
    this.memories.set(memory.id, memory);
    return !old ? "added" : JSON.stringify(old) === JSON.stringify(memory) ? "unchanged" : "replaced";
  }
}

export function factsAgreeWithModel({ test, fresh }: Suite): void {
  test("as facts come and go and time passes, reads and counts agree with a plain map", async () => {
    const store = await openWithoutSweeps(fresh);
    const random = seededRandom();
    let factsSeen = 0;
    for (const run of range(25)) {
      const steps = random.list(8, 14, () => randomStep(random));
      const user = `user ${run}`;
      const model = new Model();
      let today = 1;
      setClock(dayTime(today));
      await takeSteps(steps, async ({ put, remove, learnt, forget, daysPassing }) => {
        const drafts = put
          .map(({ daysLeft, ...draft }) => ({
            ...draft,
            expiresAt: daysLeft ? day(today + daysLeft) : undefined,
            storedAt: day(1),
          }))
          // Facts that come before their sources have tests of their own.
          .filter(({ sources }, i) => !sources?.some(({ id }) => put.slice(i + 1).some((later) => later.id === id)));
        const written: Written = { added: 0, replaced: 0, unchanged: 0 };
        for (const id of remove) model.delete(id);
        for (const outcome of drafts.map((draft) => model.put(draft))) written[outcome] = (written[outcome] ?? 0) + 1;
        for (const id of learnt) if (model.memories.has(id)) model.learnt.add(id);
        assertSame(await store.write(user, { put: drafts, remove, learnt }), written);

        today += daysPassing;
        setClock(dayTime(today));
        for (const { id, expiresAt } of model.memories.values()) if (expiresAt! <= day(today)) model.delete(id);
        if (forget) {
          const before = model.memories.size;
          model.delete(forget);
          assert.equal(await store.forget(user, { ids: [forget] }), before - model.memories.size);
        }

        const memories = [...model.memories.values()];
        factsSeen += memories.filter(({ sources }) => sources).length;
        assertSame(await listAll(store, { user }), memories);
        assertSame(await listAll(store, { user, sources: ["a"] }), model.factsOf("a"));
        assertSame(new Set(await listIds(store, { user, learnt: true })), model.learnt);
        assertSame(await store.unembedded(user, 9), { memories, total: memories.length });
        assertSame(await store.speakers(user), [...new Set(memories.map(({ speaker }) => speaker))].sort());
      });
    }
    assert.ok(factsSeen > 20, "The steps made too few facts to test them.");
  });
}
