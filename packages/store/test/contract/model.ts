import { type Memory, type Scope, type Store, timeOf } from "@agent-memlab/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { day, dayTime, holdersOf, listAll, search } from "../support/helpers.ts";

const id = fc.constantFrom(..."abcdefgh");
const session = fc.constantFrom("s", "t");
const draft = fc.record(
  {
    id,
    text: fc.constantFrom("cat", "dog", "cat dog cat"),
    storedAt: fc.constant(day(2)),
    at: fc.constantFrom(day(1), day(2), day(3)),
    key: fc.constantFrom("k", "l"),
    speaker: fc.constantFrom("A", "B"),
    session,
  },
  { requiredKeys: ["id", "text", "storedAt"], noNullPrototype: true },
);
const scope = fc.record(
  {
    asOf: fc.constantFrom(dayTime(1), dayTime(2), Infinity),
    from: fc.constant(dayTime(2)),
    sessions: fc.subarray(["s", "t"]),
  },
  { requiredKeys: [] },
);
const step = fc.record({
  put: fc.array(draft, { maxLength: 5 }),
  remove: fc.array(id, { maxLength: 1 }),
  forget: fc.option(fc.oneof(fc.record({ ids: fc.tuple(id) }), fc.record({ sessions: fc.tuple(session) })), {
    freq: 2,
  }),
  scope,
});

/** What a scope means, said as plainly as possible. `all` is in the order of first writing. */
function expected(all: Memory[], { asOf, from = -Infinity, sessions }: Scope) {
  const outranks = (a: Memory, b: Memory) => (timeOf(a) - timeOf(b) || all.indexOf(a) - all.indexOf(b)) > 0;
  const said = all.filter((memory) => timeOf(memory) <= (asOf ?? Infinity));
  return said
    .filter((old) => asOf === undefined || !old.key || !said.some((m) => m.key === old.key && outranks(m, old)))
    .filter((memory) => timeOf(memory) >= from && (!sessions || sessions.includes(memory.session!)));
}

export function agreesWithModel(fresh: () => Promise<Store>) {
  test("after any run of writes, reads agree with a plain map", async () => {
    const store = await fresh();
    let users = 0;
    const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
      const user = `user ${users++}`;
      const model = new Map<string, Memory>();
      for (const { put, remove, forget, scope } of steps) {
        await store.write(user, { put, remove });
        for (const id of remove) model.delete(id);
        for (const memory of put) model.set(memory.id, memory);
        if (forget) {
          const doomed = [...model.values()].filter((memory) =>
            "ids" in forget ? memory.id === forget.ids[0] : memory.session === forget.sessions[0],
          );
          expect(await store.forget(user, forget)).toBe(doomed.length);
          for (const { id } of doomed) model.delete(id);
        }

        const memories = expected([...model.values()], { user, ...scope });
        const idsOf = (list: Memory[]) => list.map(({ id }) => id);
        expect(await listAll(store, { user, ...scope })).toEqual(memories);
        expect(await holdersOf(store, { user, ...scope }, "cat")).toEqual(
          idsOf(memories.filter(({ text }) => text.includes("cat"))).sort(),
        );
        expect(await search(store, { user, ...scope }, { slices: [{}] })).toMatchObject({
          size: memories.length,
          sessionCount: new Set(memories.flatMap(({ session }) => session ?? [])).size,
          slices: [idsOf(memories.toSorted((a, b) => timeOf(a) - timeOf(b)).reverse())],
        });
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
}
