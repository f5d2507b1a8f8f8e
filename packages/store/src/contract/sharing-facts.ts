import type { Store } from "@agent-memlab/core";
import { assertHas, assertSame } from "./assertions.ts";
import { fact, listAll, listIds, put, range } from "./calls.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };
const turn = { id: "turn", text: "I moved to Leeds" };
const home = fact("home", { turn: "Leeds" });

export function sharingFacts({ test, database }: Suite): void {
  test("a store sees the facts and marks that another writes and deletes", async () => {
    const open = database();
    const [reader, writer] = [await open(), await open()];
    const seen = async () => [
      await listIds(reader, { ...u, sources: ["turn"] }),
      await listIds(reader, { ...u, learnt: true }),
    ];
    await put(writer, "u", turn);
    assertSame(await seen(), [[], []]);
    await writer.write("u", { put: [home], learnt: ["turn"] });
    assertSame(await seen(), [["home"], ["turn"]]);
    await put(writer, "u", { ...turn, text: "I moved to York" });
    assertSame(await seen(), [[], []]);
  });

  const rivals: [string, (store: Store) => Promise<unknown>][] = [
    ["forget", (store) => store.forget("u", { ids: ["turn"] })],
    ["replacement", (store) => put(store, "u", { ...turn, text: "I moved to York" })],
  ];
  for (const [call, takeSource] of rivals) {
    test(`a ${call} that races with the write of a fact never leaves the fact behind`, async () => {
      const open = database();
      const [learner, rival] = [await open(), await open()];
      for (const round of range(24)) {
        await put(learner, "u", turn);
        // A longer write stays open for longer after it has checked the source.
        const facts = range(1 + 10 * round).map((i) => ({ ...home, id: `f${i}` }));
        const calls = [() => put(learner, "u", ...facts), () => takeSource(rival)];
        await Promise.all((round % 2 ? calls : calls.toReversed()).map((call) => call()));
        assertSame(await listIds(learner, { ...u, sources: ["turn"] }), []);
      }
    });
  }

  test("of two writers that expect the same memory, one wins", async () => {
    const open = database();
    const stores = [await open(), await open()];
    await put(stores[0]!, "u", turn);
    const expected = await listAll(stores[0]!, u);
    const writes = stores.map((store, i) => store.write("u", { expected, put: [{ ...turn, text: `by ${i}` }] }));
    const outcomes = await Promise.allSettled(writes);
    assertHas(
      outcomes.filter(({ status }) => status === "rejected"),
      [{ reason: { code: "WRITE_CONFLICT" } }],
    );
    const winner = outcomes.findIndex(({ status }) => status === "fulfilled");
    assertHas(await listAll(stores[0]!, u), [{ text: `by ${winner}` }]);
  });
}
