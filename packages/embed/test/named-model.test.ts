import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { type OpenOptions, openMemory } from "agent-memlab";
import { type LocalEmbedderOptions, localEmbedder, localReranker } from "agent-memlab/embed";
import { afterEach, describe, expect, test, vi } from "vitest";
import { modelHub } from "./servers.ts";
import { emptyFolder, TOKENIZER, tinyModel, WORDS } from "./tiny-model.ts";

afterEach(() => vi.unstubAllEnvs());

/** The words whose rows went into the vector, each as often as it did. */
async function read(options: LocalEmbedderOptions, text: string, kind: "query" | "document" = "document") {
  const [vector] = (await localEmbedder(options).embed([text], kind)) as Float32Array[];
  const once = Math.min(...vector.filter((value) => value > 0));
  return WORDS.flatMap((word, index) => Array(Math.round(vector[index] / once)).fill(word)).join(" ");
}

const pooling = (settings: object) => ({ "1_Pooling/config.json": settings });
const prompts = { "config_sentence_transformers.json": { prompts: { query: "query ", passage: "passage " } } };

describe("a model's folder", () => {
  test.each([
    ["no settings", {}, {}, "[CLS] [SEP] dog dog tea"],
    ["an old pooling flag", pooling({ pooling_mode_cls_token: true, pooling_mode_mean_tokens: false }), {}, "[CLS]"],
    ["a pooling mode", pooling({ pooling_mode: "lasttoken" }), {}, "[SEP]"],
    ["a pooling option", pooling({ pooling_mode: "cls" }), { pooling: "max" }, "[CLS] [SEP] dog tea"],
    ["a trained window", { "sentence_bert_config.json": { max_seq_length: 3 } }, {}, "[CLS] [SEP] dog"],
    ["few positions", { "config.json": { max_position_embeddings: 4 } }, {}, "[CLS] [SEP] dog dog"],
    ["a window option", { "tokenizer_config.json": { model_max_length: 3 } }, { window: 8 }, "[CLS] [SEP] dog dog tea"],
    ["prompts", prompts, {}, "[CLS] [SEP] dog dog tea passage"],
    ["a prefix option", prompts, { documentPrefix: "rent " }, "[CLS] [SEP] dog dog rent tea"],
    ["a prompt that is not pooled", { ...prompts, ...pooling({ include_prompt: false }) }, {}, "[SEP] dog dog tea"],
  ] as const)("with %s", async (_name, files, options, words) => {
    expect(await read({ model: tinyModel(files), ...options }, "dog dog tea")).toBe(words);
  });

  test("a question gets its own prefix, and lower case if the model asks", async () => {
    const model = tinyModel({ ...prompts, "sentence_bert_config.json": { do_lower_case: true } });
    expect(await read({ model }, "DOG", "query")).toBe("[CLS] [SEP] dog query");
  });

  test("a graph's own pooling is used, and so is a file stamped by a newer exporter", async () => {
    const model = tinyModel({}, { output: "sentence_embedding", irVersion: 10 });
    expect(await read({ model }, "dog dog")).toBe("[CLS] [SEP] dog");
  });

  test.each([
    ["language: en", ["en"]],
    ["language: [de, 'pt-BR'] # and more", ["de", "pt"]],
    ["language:\n- eng\n- no\nlicense: mit", ["en", "no"]],
    ["language:\n- multilingual\n- ar", undefined],
    ["license: mit", undefined],
  ])("a card with %j gives the languages %j", (header, languages) => {
    const model = tinyModel({ "README.md": `---\n${header}\n---\nlanguage: fr` });
    expect(localEmbedder({ model }).languages).toEqual(languages);
    expect(localEmbedder({ model, languages: ["ja"] }).languages).toEqual(["ja"]);
  });

  const dense = { "modules.json": [{ type: "sentence_transformers.models.Dense" }] };
  test.each([
    [() => join(emptyFolder(), "none"), /There is no model folder at/],
    [() => tinyModel({ "onnx/model.onnx": undefined }), /has no onnx\/model_quantized\.onnx or .*export-model\.py/],
    [() => tinyModel({ "tokenizer.json": undefined }), /has no tokenizer\.json/],
    [() => tinyModel({ "tokenizer.json": {} }), /Cannot use the tokenizer/],
    [() => tinyModel({ "config.json": "{" }), /Cannot read .*config\.json/],
    [() => tinyModel({ "onnx/model.onnx": "version https" }), /cannot open .*model\.onnx/],
    [() => tinyModel({}, { input: "pixel_values" }), /needs the input "pixel_values"/],
    [() => tinyModel({}, { output: "logits" }), /gives logits, .* right kind of model/],
    [() => tinyModel(dense), /this use needs sentence_embedding/],
  ])("that cannot be used says why (%#)", async (folder, message) => {
    const expected = { code: "MODEL_UNAVAILABLE", message: expect.stringMatching(message) };
    await expect(read({ model: folder() }, "dog")).rejects.toMatchObject(expected);
  });

  test("a text that the network fails on is reported in words", async () => {
    const vocab = { "[UNK]": 0, "[CLS]": 1, "[SEP]": 2, dog: 99 };
    const tokenizer = { ...TOKENIZER, model: { ...TOKENIZER.model, vocab } };
    await expect(read({ model: tinyModel({ "tokenizer.json": tokenizer }) }, "dog")).rejects.toThrow(
      /window.*tokenizer/,
    );
  });

  test.each([
    [{ pooling: "cls" }, /options\.pooling describes a model of your own/],
    [{ model: "acme/tiny", folder: "here" }, /options\.folder is for a copy of the default model/],
    [{ model: "./here", revision: "v1" }, /options\.revision is for a model on the hub/],
    [{ model: "acme/tiny", languages: ["English"] }, /must be a language code/],
  ] as const)("%j is refused", (options, message) => expect(() => localEmbedder(options)).toThrow(message));
});

const user = "ann";

async function fill(embedder: OpenOptions["embedder"]) {
  const path = join(emptyFolder(), "memory.db");
  const memory = await openMemory({ path, embedder });
  await memory.add([{ text: "dog" }, { text: "rent" }], { user });
  await memory.close();
  return path;
}

/** What the store finds for the German word for a dog. */
async function ask(options: OpenOptions) {
  const memory = await openMemory(options);
  try {
    const { kept, embedderError } = await memory.recall("hund", { user, budget: 100, minSimilarity: 0.7 });
    if (embedderError) throw embedderError;
    return kept.map((hit) => hit.memory.text);
  } finally {
    await memory.close();
  }
}

describe("a store", () => {
  test("reopens with its model and that model's options", async () => {
    const path = await fill(localEmbedder({ model: tinyModel(), queryPrefix: "rent rent " }));
    expect(await ask({ path })).toEqual(["rent"]);
  });

  test("refuses the same files under other options", async () => {
    const model = tinyModel();
    const path = await fill(localEmbedder({ model }));
    const embedder = localEmbedder({ model, pooling: "cls" });
    await expect(ask({ path, embedder })).rejects.toMatchObject({ code: "EMBEDDER_MISMATCH" });
  });

  test("says that its model has gone, and takes it from a new place", async () => {
    const [model, moved] = [tinyModel(), join(emptyFolder(), "moved")];
    const path = await fill(localEmbedder({ model }));
    renameSync(model, moved);
    await expect(ask({ path })).rejects.toThrow(/is not on this machine.*--model FOLDER/);
    expect(await ask({ path, embedder: localEmbedder({ model: moved }) })).toEqual(["dog"]);
  });

  test("does not use a model that has changed in its folder", async () => {
    const model = tinyModel();
    const path = await fill(localEmbedder({ model }));
    tinyModel({}, { row: () => WORDS.map(() => 1) }, model);
    await expect(ask({ path })).rejects.toThrow(/has changed in/);
  });
});

describe("a hub", () => {
  const [first, second] = ["a".repeat(40), "b".repeat(40)];
  const model = "acme/tiny";

  async function useHub(commits: Record<string, string>) {
    const [hub, cache] = [await modelHub(commits), emptyFolder()];
    vi.stubEnv("HF_ENDPOINT", hub.url);
    vi.stubEnv("MEMLAB_CACHE", cache);
    return { ...hub, cache };
  }

  test("is asked once, for the files that matter, and a store then needs no option", async () => {
    const { downloads } = await useHub({
      [first]: tinyModel({ "README.md": "---\nlanguage: de\n---", "model.safetensors": "" }),
    });
    const onDownload = vi.fn();
    const embedder = localEmbedder({ model, onDownload });
    const path = await fill(embedder);
    expect(embedder.languages).toEqual(["de"]);
    expect(await ask({ path })).toEqual(["dog"]);
    expect(await ask({ path, embedder: localEmbedder({ model }) })).toEqual(["dog"]);
    expect(downloads).toEqual(["tokenizer.json", "onnx/model.onnx", "README.md"]);
    const [done, total] = onDownload.mock.lastCall!;
    expect(done).toBe(total);
  });

  test("on another machine, gives the store's commit when the model is named, and nothing before", async () => {
    const original = tinyModel();
    await useHub({ [first]: original });
    const path = await fill(localEmbedder({ model }));

    const { downloads } = await useHub({ [first]: original, [second]: tinyModel(pooling({ pooling_mode: "cls" })) });
    await expect(ask({ path })).rejects.toThrow(/To download it, pass --model acme\/tiny/);
    expect(downloads).toEqual([]);
    expect(await ask({ path, embedder: localEmbedder({ model }) })).toEqual(["dog"]);
    expect(await ask({ path })).toEqual(["dog"]);
  });

  test("whose main has moved on with the same model still serves a store, with no option from then on", async () => {
    await useHub({ [first]: tinyModel() });
    const path = await fill(localEmbedder({ model }));
    await useHub({ [second]: tinyModel() });
    expect(await ask({ path, embedder: localEmbedder({ model }) })).toEqual(["dog"]);
    expect(await ask({ path })).toEqual(["dog"]);
  });

  test.each([
    ["acme/other", /is not a folder, and the hub has no public/],
    [model, /has no onnx\/model_quantized\.onnx or .* on the hub.*export-model\.py/],
  ])("that cannot give %s says so, and nothing is cached", async (name, message) => {
    const { cache } = await useHub({ [first]: tinyModel({ "onnx/model.onnx": undefined }) });
    await expect(read({ model: name }, "dog")).rejects.toThrow(message);
    expect(readdirSync(cache)).toEqual([]);
  });
});

describe("a cross-encoder", () => {
  const scores = { tea: 5, rent: 2 };

  test("gives each text its logit, or the margin of the second of two", async () => {
    const one = tinyModel({}, { output: "logits", row: (word) => [scores[word] ?? 0] });
    const two = tinyModel({}, { output: "logits", row: (word) => [1, scores[word] ?? 0] });
    expect(await localReranker({ model: one })("dog", ["rent", "tea", "dog"])).toEqual([2, 5, 0]);
    expect(await localReranker({ model: two })("dog", ["rent", "tea", "dog"])).toEqual([1, 4, -1]);
  });

  test("cuts the longer of the two texts", async () => {
    const rerank = localReranker({
      model: tinyModel({}, { output: "logits", row: (word) => [scores[word] ?? 0] }),
      window: 8,
    });
    const long = `${"dog ".repeat(4)}tea`;
    expect([await rerank("rent", [long]), await rerank(long, ["rent"])]).toEqual([[2], [2]]);
  });

  test("reorders a recall", async () => {
    const rerank = localReranker({ model: tinyModel({}, { output: "logits", row: (word) => [scores[word] ?? 0] }) });
    const best = async (options: Partial<OpenOptions>) => {
      const memory = await openMemory({ path: ":memory:", embedder: false, ...options });
      await memory.add(
        ["dog dog", "dog tea"].map((text) => ({ text, session: text })),
        { user },
      );
      const { kept } = await memory.recall("dog", { user, budget: 100 }).finally(memory.close);
      return kept.toSorted((a, b) => b.score - a.score)[0].memory.text;
    };
    expect([await best({}), await best({ rerank })]).toEqual(["dog dog", "dog tea"]);
  });

  test("is told apart from an embedding model", async () => {
    await expect(localReranker({ model: tinyModel() })("dog", ["tea"])).rejects.toThrow(/needs logits/);
  });
});
