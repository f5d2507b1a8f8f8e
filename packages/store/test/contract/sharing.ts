import { describe, expect, test } from "vitest";
import { type Backend, embed, holdersOf, listIds, put, range, search } from "../support/helpers.ts";

const u = { user: "u" };

export function sharing(backend: Backend) {
  describe("sharing", () => {
    test("several stores create one database at once, and all their writes land", async () => {
      const open = await backend();
      const stores = await Promise.all(range(6).map(open));
      await Promise.all(stores.map((store, i) => put(store, "u", { id: `m${i}`, text: "cat", session: "s" })));
      expect(await holdersOf(stores[0], u, "cat")).toEqual(range(6).map((i) => `m${i}`));
    });

    test("a store sees each change by another at its next read", async () => {
      const open = await backend();
      const [reader, writer] = [await open(), await open()];
      const seen = async () => {
        const { postings, nearest } = await search(reader, u, { terms: ["cat"], vectors: [[1, 0]] });
        return [Object.keys(postings[0]).sort().join(""), nearest[0].join("")];
      };
      expect(await seen()).toEqual(["", ""]);
      await put(writer, "u", { id: "a", text: "cat" }, { id: "b", text: "cat" });
      expect(await seen()).toEqual(["ab", ""]);
      await embed(writer, "u", { a: [[1, 0]], b: [[0, 1]] });
      expect(await seen()).toEqual(["ab", "ab"]);
      await writer.reindex("other", () => embed(writer, "u", { a: [[0, 1]], b: [[1, 0]] }, "other"));
      expect(await seen()).toEqual(["ab", "ba"]);
      await put(writer, "u", { id: "a", text: "dog" });
      expect(await seen()).toEqual(["b", "b"]);
      await writer.forget("u", {});
      await put(writer, "u", { id: "c", text: "cat" });
      expect(await seen()).toEqual(["c", ""]);
    });

    test("of two writers with the same ledger version, one wins", async () => {
      const open = await backend();
      const stores = [await open(), await open()];
      const ledger = { session: "s", version: 1, value: "" };
      const writes = stores.map((store, i) => store.write("u", { put: [{ id: `m${i}`, text: "x" }], ledger }));
      expect((await Promise.allSettled(writes)).filter(({ status }) => status === "rejected")).toMatchObject([
        { reason: { code: "WRITE_CONFLICT" } },
      ]);
      expect(await listIds(stores[0], u)).toHaveLength(1);
    });

    test("reads go on during a large write, and see none of it or all", async () => {
      const store = await (await backend())();
      let done = false;
      const write = put(store, "u", ...range(5000).map((i) => ({ id: `m${i}`, text: `note ${i}` }))).then(() => {
        done = true;
      });
      const sizes = new Set<number>();
      while (!done) {
        await new Promise((resolve) => setTimeout(resolve, 5));
        sizes.add((await search(store, u)).size);
      }
      await write;
      sizes.add((await search(store, u)).size);
      expect([...sizes]).toEqual([0, 5000]);
    });
  });
}
