import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openMemory } from "agent-memlab";
import { expect, onTestFinished, test } from "vitest";
import { completion, endpoint } from "./endpoint.ts";
import { fromSource, memlab, tempFolder } from "./memlab.ts";

const CLAIMS = {
  "I live in Oslo.": { quote: "I live in Oslo", key: "home", text: "Lives in Oslo." },
  "I work at Calico.": { quote: "I work at Calico", key: "employer", text: "Works at Calico." },
  "It rained today.": { quote: "I own a yacht", key: "boat", text: "Owns a yacht." },
};

function factsFor(prompt: string): string {
  const turns = prompt
    .split("Turns:\n")[1]
    .split("\n")
    .map((line) => JSON.parse(line));
  return JSON.stringify({ facts: turns.map(({ turn, said }) => ({ turn, ...CLAIMS[said] })) });
}

async function withTurns() {
  const cwd = tempFolder();
  const memory = await openMemory({ path: join(cwd, "memory.db"), embedder: false });
  onTestFinished(() => memory.close());
  await memory.add(
    Object.keys(CLAIMS).map((text) => ({ text, speaker: "user" })),
    { user: "default" },
  );
  const facts = async () =>
    (await memory.list({ user: "default" })).memories.filter((it) => it.sources).map((it) => it.text);
  return { cwd, facts };
}

const learnAt = (url: string) => ["learn", "--keyword-only", "--llm-url", url, "--llm", "small"];

test("reports what it read, added and rejected, and reads a cut-off reply's turn again next time", async () => {
  const { cwd, facts } = await withTurns();
  let cutsOff = true;
  const { url, requests } = await endpoint(({ prompt }) =>
    completion(factsFor(prompt), cutsOff && prompt.includes("I work at") ? "length" : "stop"),
  );
  const first = await memlab(learnAt(url), { cwd, env: { MEMLAB_LLM_KEY: "made-up" } });
  expect(first).toMatchObject({ status: 0, stderr: expect.stringMatching(/Reading .* 3\/3/) });
  expect(first.stdout).toMatch(
    /^Read 2 turns\. Added 1 fact and rejected 1\.\n {2}1 × no-quote .*\n1 turn got no readable reply.*\n5 calls: about [\d,]+ tokens in, \d+ out\.\n$/,
  );
  expect(requests[0]).toMatchObject({ authorization: "Bearer made-up", body: { model: "small" } });

  cutsOff = false;
  const second = await memlab([...learnAt(url), "--json"], { cwd });
  expect(JSON.parse(second.stdout)).toMatchObject({ turns: 1, added: 1, unread: 0, calls: 1 });
  expect(await facts()).toEqual(["Lives in Oslo.", "Works at Calico."]);
});

test.skipIf(process.platform === "win32")("Ctrl-C keeps what was learnt, and no turn is paid for twice", async () => {
  const { cwd, facts } = await withTurns();
  const { url, requests } = await endpoint(({ prompt }, earlier) =>
    earlier === 1 ? void child.kill("SIGINT") : completion(factsFor(prompt)),
  );
  const args = [...learnAt(url), "--turns-per-call", "1"];
  const child = spawn(process.execPath, [...fromSource.args, ...args], { cwd, env: fromSource.env, stdio: "ignore" });
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(await facts()).toEqual(["Lives in Oslo."]);

  await memlab(args, { cwd });
  expect(await facts()).toEqual(["Lives in Oslo.", "Works at Calico."]);
  expect(requests.filter(({ prompt }) => prompt.includes("I live in"))).toHaveLength(1);
});

test("a refused key is reported with its status, and is not printed even with the stack", async () => {
  const { cwd } = await withTurns();
  const { url } = await endpoint(({ authorization }) => ({ status: 401, body: `Unknown: ${authorization}` }));
  const result = await memlab(learnAt(url), { cwd, env: { MEMLAB_LLM_KEY: "sk-4417-x", MEMLAB_DEBUG: "1" } });
  expect(result).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/error: .*HTTP 401.*Nothing is lost/),
  });
  expect(result.stderr).not.toContain("sk-4417-x");
});

test("there is no default endpoint, and a configuration file can stand in for one", async () => {
  const { cwd, facts } = await withTurns();
  const refused = await memlab(["learn", "--llm", "small"], { cwd });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("Give both --llm-url and --llm") });

  const reply = JSON.stringify({ facts: [{ turn: 1, ...CLAIMS["I live in Oslo."] }] });
  const config = `export const embedder = false;
    export async function extract(): Promise<string> { console.log("asked"); return ${JSON.stringify(reply)}; }`;
  writeFileSync(join(cwd, "memlab.config.ts"), config);
  const { stdout, stderr } = await memlab(["learn", "--config", "memlab.config.ts", "--json"], { cwd });
  expect([JSON.parse(stdout).added, await facts()]).toEqual([1, ["Lives in Oslo."]]);
  expect(stderr).toContain("asked");
});
