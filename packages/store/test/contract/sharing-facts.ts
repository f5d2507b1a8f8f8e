import type { Store } from "@agent-memlab/core";
import { describe, expect, test } from "vitest";
import { type Backend, fact, listAll, listIds, put, range } from "../support/helpers.ts";

const u = { user: "u" };
const turn = { id: "turn", text: "I moved to Leeds" };
const home = fact("home", { turn: "Leeds" });

export function sharingFacts(backend: Backend) {
  describe("sharing facts", () => {
    test("a store sees the facts and marks that another writes and deletes", async () => {
      const open = await backend();
      const [reader, writer] = [await open(), await open()];
      const seen = async () => [
        await listIds(reader, { ...u, sources: ["turn"] }),
        await listIds(reader, { ...u, learnt: true }),
      ];
      await put(writer, "u", turn);
      expect(await seen()).toEqual([[], []]);
      await writer.write("u", { put: [home], learnt: ["turn"] });
      expect(await seen()).toEqual([["home"], ["turn"]]);
      await put(writer, "u", { ...turn, text: "I moved to York" });
      expect(await seen()).toEqual([[], []]);
    });

    test.each<[string, (store: Store) => Promise<unknown>]>([
      ["forget", (store) => store.forget("u", { ids: ["turn"] })],
      ["replacement", (store) => put(store, "u", { ...turn, text: "I moved to York" })],
    ])("a %s that races with the write of a fact never leaves the fact behind", async (_, takeSource) => {
      const open = await backend();
      const [learner, rival] = [await open(), await open()];
      for (const round of range(24)) {
        await put(learner, "u", turn);
        // A longer write stays open for longer after it has checked the source.
        const facts = range(1 + 10 * round).map((i) => ({ ...home, id: `f${i}` }));
        const calls = [() => put(learner, "u", ...facts), () => takeSource(rival)];
        await Promise.all((round % 2 ? calls : calls.toReversed()).map((call) => call()));
        expect(await listIds(learner, { ...u, sources: ["turn"] })).toEqual([]);
      }
    });

    test("of two writers that expect the same memory, one wins", async () => {
      const open = await backend();
      const stores = [await open(), await open()];
      await put(stores[0], "u", turn);
      const expected = await listAll(stores[0], u);
      const writes = stores.map((store, i) => store.write("u", { expected, put: [{ ...turn, text: `by ${i}` }] }));
      const outcomes = await Promise.allSettled(writes);
      expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
        { reason: { code: "WRITE_CONFLICT" } },
      ]);
      const winner = outcomes.findIndex(({ status }) => status === "fulfilled");
      expect(await listAll(stores[0], u)).toMatchObject([{ text: `by ${winner}` }]);
    });
  });
}
