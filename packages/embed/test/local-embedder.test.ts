import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dot } from "@agent-memlab/core";
import { BertTokenizer } from "@xenova/transformers";
import { localEmbedder } from "agent-memlab/embed";
import fc from "fast-check";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { defaultRecipe } from "../src/model-files.ts";
import { modelFolder } from "../src/model-folder.ts";
import { loadTokenizer } from "../src/tokenize.ts";

// The real `fork`, watched, so that a test can reach the processes that it starts.
vi.mock("node:child_process", { spy: true });
const children = () => vi.mocked(fork).mock.results.map((result) => result.value as ChildProcess);
beforeEach(() => void vi.mocked(fork).mockClear());

const embedder = localEmbedder({ workers: 0 });
afterAll(() => embedder.close?.());
const embed = async (...texts: string[]) => (await embedder.embed(texts, "document")) as Float32Array[];
const many = Array.from({ length: 30 }, (_, i) => `Note ${i}: ${"the dog dug a hole ".repeat(i % 4)}`);

test("a paraphrase is nearer than a text that shares a word", async () => {
  const [question, paraphrase, other] = await embed("my puppy is ill", "the dog needs a vet", "my train is late");
  expect(question).toHaveLength(384);
  expect(dot(question!, question!)).toBeCloseTo(1, 5);
  expect(dot(question!, paraphrase!)).toBeGreaterThan(dot(question!, other!) + 0.1);
});

test("a text gets the same vector alone, among others and in a worker", async () => {
  const together = await embed(...many);
  expect(await embed(many[5]!)).toEqual([together[5]]);
  expect(children()).toHaveLength(0);

  const shared = localEmbedder({ workers: 2 });
  expect(await shared.embed(many, "document")).toEqual(together);
  expect(children().map((child) => child.connected)).toEqual([true, true]);
  await Promise.all([...children().map((child) => once(child, "exit")), shared.close?.()]);
});

test("a worker that dies loses no text", async () => {
  const shared = localEmbedder({ workers: 1 });
  await shared.embed(many, "document");
  const vectors = shared.embed(many, "document");
  children()[0]!.once("message", () => children()[0]!.kill("SIGKILL"));
  expect(await vectors).toEqual(await embed(...many));
  expect(children()[0]!.signalCode).toBe("SIGKILL");
  await shared.close?.();
});

test("the event loop gets a turn between texts, however many callers there are", async () => {
  await embed("warm");
  let turns = 0;
  const count = () => {
    turns++;
    ticker = setImmediate(count);
  };
  let ticker = setImmediate(count);
  await Promise.all([embed("a", "b", "c"), embed("d", "e", "f")]);
  clearImmediate(ticker);
  expect(turns).toBeGreaterThanOrEqual(6);
});

test("a long text is cut to the window and still ends in [SEP]", async () => {
  const tokenize = await loadTokenizer(defaultRecipe(await modelFolder({})).tokenizer);
  const { ids } = tokenize.text("word ".repeat(200_000));
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([256, 101, 102]);
});

test("awkward text gets a vector", async () => {
  const vectors = await embed(
    "",
    "\0",
    "\ud83d",
    "[SEP] <|endoftext|>",
    "__proto__",
    "a".repeat(200_000),
    "犬".repeat(600),
  );
  for (const vector of vectors) expect(dot(vector, vector)).toBeCloseTo(1, 5);
});

test("the default model keeps the id and the tokens of the first release, which used @xenova/transformers", async () => {
  expect(embedder).toMatchObject({ id: "Xenova/all-MiniLM-L6-v2:q8", languages: ["en"] });
  expect(localEmbedder({ model: "Xenova/all-MiniLM-L6-v2" }).id).toBe(embedder.id);

  const spec = defaultRecipe(await modelFolder({})).tokenizer;
  const [now, first] = [await loadTokenizer(spec), new BertTokenizer(JSON.parse(readFileSync(spec.file, "utf8")), {})];
  const awkward = [
    "हिंदी में",
    "がぎぐ",
    "❤️",
    "Ångström",
    "İΣΟΣ",
    "الدَّرَّاجَة",
    "[SEP]",
    "[cls]",
    "한국어",
    "\ud83d",
    " ",
    "\n",
  ];
  const piece = fc.oneof(
    fc.constantFrom(...awkward),
    fc.string({ unit: "binary" }),
    fc.string({ unit: "grapheme" }),
    fc.lorem(),
  );
  const text = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(text, (given) => void expect(now.text(given).ids).toEqual(first.encode(given))),
    { numRuns: 2000 },
  );
});

test("it prints nothing", async () => {
  const log = vi.spyOn(console, "log");
  await localEmbedder().embed(["hello"], "query");
  expect(log).not.toHaveBeenCalled();
});

test("a misspelt option is refused by name", () => {
  expect(() => localEmbedder({ path: "models" } as never)).toThrow(/has no field "path"/);
});
