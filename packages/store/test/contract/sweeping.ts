import type { Store } from "@agent-memlab/core";
import { describe, expect, test } from "vitest";
import { openWithoutSweeps, setClock } from "../support/clock.ts";
import { type Backend, day, dayTime, fact, listIds, put, range } from "../support/helpers.ts";

const u = { user: "u" };
const brief = { id: "brief", text: "the door code", speaker: "Bo", expiresAt: day(10) };
const lasting = { id: "lasting", text: "the door is red" };

/** What has not been deleted, whether it has expired or not. */
async function rowsOf(store: Store, user = "u") {
  const now = Date.now();
  setClock(dayTime(1));
  try {
    return await listIds(store, { user });
  } finally {
    setClock(now);
  }
}

export function sweeping(backend: Backend) {
  describe("sweeping", () => {
    test("a store hides what another has set to expire, before any sweep", async () => {
      const open = await backend();
      const [reader, writer] = [await openWithoutSweeps(open), await openWithoutSweeps(open)];
      const seen = async () => [
        await listIds(reader, u),
        await reader.speakers("u"),
        (await reader.unembedded("u", 9)).total,
      ];
      await put(writer, "u", brief, lasting);
      expect(await seen()).toEqual([["brief", "lasting"], ["Bo"], 2]);
      setClock(dayTime(10));
      expect(await seen()).toEqual([["lasting"], [], 1]);
      expect(await rowsOf(writer)).toEqual(["brief", "lasting"]);
    });

    test("opening deletes what has expired, for every user, even when several stores open at once", async () => {
      const open = await backend();
      const writer = await openWithoutSweeps(open);
      await put(writer, "u", brief, fact("code", { brief: "code" }), { ...lasting, expiresAt: day(11) });
      await put(writer, "v", brief);
      setClock(dayTime(10));
      await Promise.all(range(3).map(open));
      expect([await rowsOf(writer), await rowsOf(writer, "v")]).toEqual([["lasting"], []]);
    });

    test("closing deletes what the store had set to expire by then", async () => {
      const open = await backend();
      const [witness, writer] = [await openWithoutSweeps(open), await openWithoutSweeps(open)];
      await put(writer, "u", brief, lasting);
      setClock(dayTime(10));
      await writer.close();
      expect(await rowsOf(witness)).toEqual(["lasting"]);
    });
  });
}
