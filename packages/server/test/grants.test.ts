import { openMemory } from "agent-memlab";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { tokenFor } from "../src/guards/tokens.ts";
import { listen } from "../src/listen.ts";

const USERS = ["ann", "bob", "team", "board"];
const secret = "a-secret-of-some-length";

test("invariant: a user's token reaches only the users that it was granted", async () => {
  const memory = await openMemory({ path: ":memory:", embedder: false });
  for (const user of USERS) await memory.add({ text: `The code of ${user}` }, { user });
  const settings = { host: "127.0.0.1", port: 0, secret, allowed: { hosts: [], origins: [] }, budget: 100, log() {} };
  const server = await listen({ memory, byKeyword: memory, embedder: false }, settings);
  onTestFinished(() => server.close().then(memory.close));

  const users = fc.record({ user: fc.constantFrom(...USERS), also: fc.subarray(USERS) });
  const property = fc.asyncProperty(users, users, async (grant, asked) => {
    const response = await fetch(`http://127.0.0.1:${server.port}/v1/recall`, {
      method: "POST",
      headers: { Authorization: `Bearer ${tokenFor(secret, grant)}` },
      body: JSON.stringify({ ...asked, question: "code", budget: 200 }),
    });
    const { kept = [] } = await response.json();
    const isCovered = asked.user === grant.user && asked.also.every((it) => [grant.user, ...grant.also].includes(it));
    expect(new Set(kept.map(({ user }) => user))).toEqual(new Set(isCovered ? [asked.user, ...asked.also] : []));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
