import type { Slice, Store } from "@agent-memlab/core";
import { assertSame } from "./assertions.ts";
import { day, dayTime, listIds, put, search } from "./calls.ts";
import type { Suite } from "./suite.ts";

const current = { user: "u", asOf: Infinity };

export function keyed({ test, fresh }: Suite): void {
  async function filled(): Promise<Store> {
    const store = await fresh();
    await put(
      store,
      "u",
      { id: "job", text: "x", key: "job", speaker: "Ann", at: day(3) },
      { id: "old job", text: "x", key: "job", speaker: "Ann", at: day(1) },
      { id: "city", text: "x", key: "city", speaker: "Bo", pinned: true, at: day(2) },
      { id: "chat", text: "x", speaker: "Ann", pinned: true, at: day(4) },
    );
    return store;
  }

  test("the condition gives the memories that have a key", async () => {
    const store = await filled();
    assertSame(await listIds(store, { user: "u", keyed: true }), ["job", "old job", "city"]);
    assertSame(await listIds(store, { ...current, keyed: true }), ["job", "city"]);
  });

  test("the slice comes before the cut, and narrows any other", async () => {
    const store = await filled();
    const others: Slice[] = [{}, { speaker: "Bo" }, { period: { from: 0, to: dayTime(3) } }, { pinned: true }];
    const slices = others.map((slice) => ({ ...slice, keyed: true as const }));
    const found = await search(store, current, { slices, limit: 1 });
    assertSame(found.slices, [["job"], ["city"], ["city"], ["city"]]);
  });
}
