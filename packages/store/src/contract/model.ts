import assert from "node:assert/strict";
import { type Conditions, type Memory, type Scope, timeOf } from "@agent-memlab/core";
import { assertHas, assertSame } from "./assertions.ts";
import { day, dayTime, holdersOf, listAll, range, search } from "./calls.ts";
import { type Random, seededRandom, takeSteps } from "./random.ts";
import type { Suite } from "./suite.ts";

type Step = {
  put: Memory[];
  remove: string[];
  forget?: Pick<Conditions, "ids" | "sessions">;
  scope: Omit<Scope, "user">;
};

function randomStep({ oneOf, maybe, list }: Random): Step {
  const id = (): string => oneOf(..."abcdefgh");
  const session = (): string => oneOf("s", "t");
  const draft = (): Memory => ({
    id: id(),
    text: oneOf("cat", "dog", "cat dog cat"),
    storedAt: day(2),
    at: oneOf(undefined, day(1), day(2), day(3)),
    key: oneOf(undefined, "k", "l"),
    speaker: oneOf(undefined, "A", "B"),
    session: oneOf(undefined, session(), session()),
  });
  return {
    put: list(0, 5, draft),
    remove: list(0, 1, id),
    forget: maybe(oneOf<Step["forget"]>({ ids: [id()] }, { sessions: [session()] })),
    scope: {
      asOf: oneOf(undefined, dayTime(1), dayTime(2), Infinity),
      from: maybe(dayTime(2)),
      sessions: maybe(oneOf([], ["s"], ["t"], ["s", "t"])),
    },
  };
}

/** What a scope means, said as plainly as possible. `all` is in the order of first writing. */
function expected(all: Memory[], { asOf, from = -Infinity, sessions }: Scope): Memory[] {
  const outranks = (a: Memory, b: Memory): boolean => (timeOf(a) - timeOf(b) || all.indexOf(a) - all.indexOf(b)) > 0;
  const said = all.filter((memory) => timeOf(memory) <= (asOf ?? Infinity));
  return said
    .filter((old) => asOf === undefined || !old.key || !said.some((m) => m.key === old.key && outranks(m, old)))
    .filter((memory) => timeOf(memory) >= from && (!sessions || sessions.includes(memory.session!)));
}

export function agreesWithModel({ test, fresh }: Suite): void {
  test("after any run of writes, reads agree with a plain map", async () => {
    const store = await fresh();
    const random = seededRandom();
    for (const run of range(15)) {
      const steps = random.list(4, 12, () => randomStep(random));
      const user = `user ${run}`;
      const model = new Map<string, Memory>();
      await takeSteps(steps, async ({ put, remove, forget, scope }) => {
        await store.write(user, { put, remove });
        for (const id of remove) model.delete(id);
        for (const memory of put) model.set(memory.id, memory);
        if (forget) {
          const doomed = [...model.values()].filter((memory) =>
            forget.ids ? memory.id === forget.ids[0] : memory.session === forget.sessions![0],
          );
          assert.equal(await store.forget(user, forget), doomed.length);
          for (const { id } of doomed) model.delete(id);
        }

        const memories = expected([...model.values()], { user, ...scope });
        const idsOf = (list: Memory[]): string[] => list.map(({ id }) => id);
        assertSame(await listAll(store, { user, ...scope }), memories);
        assertSame(
          await holdersOf(store, { user, ...scope }, "cat"),
          idsOf(memories.filter(({ text }) => text.includes("cat"))).sort(),
        );
        assertHas(await search(store, { user, ...scope }, { slices: [{}] }), {
          size: memories.length,
          sessionCount: new Set(memories.flatMap(({ session }) => session ?? [])).size,
          slices: [idsOf(memories.toSorted((a, b) => timeOf(a) - timeOf(b)).reverse())],
        });
      });
    }
  });
}
