import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openMemory } from "agent-memlab";
import { localEmbedder } from "agent-memlab/embed";
import { expect, test } from "vitest";
import { embeddingsApi } from "../../embed/test/servers.ts";
import { tinyModel } from "../../embed/test/tiny-model.ts";
import { memlab, tempFolder } from "./memlab.ts";

// "hund" shares no word with "dog", and only the tiny model knows that they are the same.
const ASK = "recall hund --min-similarity 0.7 --no-header --dates none";

function inFolder() {
  const cwd = tempFolder();
  return { cwd, run: (line: string, env?: Record<string, string>) => memlab(line.split(" "), { cwd, env }) };
}

test("a store remembers --model, from any working folder, until reindex switches it", async () => {
  const { cwd, run } = inFolder();
  tinyModel({}, {}, join(cwd, "tiny"));
  await run("remember dog --model tiny");
  await run("remember rent");
  const elsewhere = await memlab([...ASK.split(" "), "--db", join(cwd, "memory.db"), "--model-folder", tempFolder()]);
  expect(elsewhere).toEqual({ status: 0, stdout: "- dog\n", stderr: "" });
  expect((await run("reindex")).status).toBe(0);

  const other = { MEMLAB_MODEL: tinyModel({ "1_Pooling/config.json": { pooling_mode: "max" } }) };
  expect((await run("reindex", other)).stderr).toContain("--switch-embedder");
  await run("reindex --switch-embedder", other);
  expect(JSON.parse((await run("stats --json")).stdout).embedder).toContain(other.MEMLAB_MODEL);
  await run("reindex --switch-embedder");
  expect(JSON.parse((await run("stats --json")).stdout).embedder).toBe("Xenova/all-MiniLM-L6-v2:q8");
});

test("--model finds a model that has moved, with the options that a program gave it", async () => {
  const { cwd, run } = inFolder();
  const model = tinyModel();
  const memory = await openMemory({ path: join(cwd, "memory.db"), embedder: localEmbedder({ model, pooling: "max" }) });
  await memory.add({ text: "dog" }, { user: "default" }).finally(memory.close);
  renameSync(model, join(cwd, "moved"));
  expect((await run("remember rent")).stderr).toContain("--model FOLDER");
  expect(await run(`${ASK} --model moved`)).toEqual({ status: 0, stdout: "- dog\n", stderr: "" });
});

test("a model that is not there leaves no database behind", async () => {
  const { cwd, run } = inFolder();
  expect((await run("remember dog --model ./none")).stderr).toMatch(/^error: There is no model folder at .*none/);
  expect(existsSync(join(cwd, "memory.db"))).toBe(false);
});

test("a hosted embedder comes from --config, and a file that is not named is not loaded", async () => {
  const { cwd, run } = inFolder();
  const { url, requests } = await embeddingsApi();
  const config = `import { openaiEmbedder } from ${JSON.stringify(new URL("../../../api/embed.ts", import.meta.url))};
    export const embedder = openaiEmbedder({ url: "${url}", model: "tiny" });`;
  writeFileSync(join(cwd, "memlab.config.mjs"), config);
  expect((await run("remember dog --config memlab.config.mjs", { MEMLAB_MODEL_FOLDER: tempFolder() })).status).toBe(0);
  expect((await run("recall dog")).stderr).toMatch(/made by "openai:tiny".*--config/);
  expect(requests.map(({ input }) => input)).toEqual([["dog"]]);
});
