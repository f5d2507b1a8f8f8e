import type { Store } from "@agent-memlab/core";
import { assertSame } from "./assertions.ts";
import { day, dayTime, fact, listIds, put, range } from "./calls.ts";
import { openWithoutSweeps, setClock } from "./clock.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };
const brief = { id: "brief", text: "the door code", speaker: "Bo", expiresAt: day(10) };
const lasting = { id: "lasting", text: "the door is red" };

/** What has not been deleted, whether it has expired or not. */
async function rowsOf(store: Store, user = "u"): Promise<string[]> {
  const now = Date.now();
  setClock(dayTime(1));
  try {
    return await listIds(store, { user });
  } finally {
    setClock(now);
  }
}

export function sweeping({ test, testWith, database }: Suite): void {
  test("a store hides what another has set to expire, before any sweep", async () => {
    const open = database();
    const [reader, writer] = [await openWithoutSweeps(open), await openWithoutSweeps(open)];
    const seen = async () => [
      await listIds(reader, u),
      await reader.speakers("u"),
      (await reader.unembedded("u", 9)).total,
    ];
    await put(writer, "u", brief, lasting);
    assertSame(await seen(), [["brief", "lasting"], ["Bo"], 2]);
    setClock(dayTime(10));
    assertSame(await seen(), [["lasting"], [], 1]);
    assertSame(await rowsOf(writer), ["brief", "lasting"]);
  });

  testWith("facts")(
    "opening deletes what has expired, for every user, even when several stores open at once",
    async () => {
      const open = database();
      const writer = await openWithoutSweeps(open);
      await put(writer, "u", brief, fact("code", { brief: "code" }), { ...lasting, expiresAt: day(11) });
      await put(writer, "v", brief);
      setClock(dayTime(10));
      await Promise.all(range(3).map(open));
      assertSame([await rowsOf(writer), await rowsOf(writer, "v")], [["lasting"], []]);
    },
  );

  test("closing deletes what the store had set to expire by then", async () => {
    const open = database();
    const [witness, writer] = [await openWithoutSweeps(open), await openWithoutSweeps(open)];
    await put(writer, "u", brief, lasting);
    setClock(dayTime(10));
    await writer.close();
    assertSame(await rowsOf(witness), ["lasting"]);
  });
}
