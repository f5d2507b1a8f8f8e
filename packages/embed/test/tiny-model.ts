// A real ONNX model that is small enough to check on paper: a token's vector is its row in a table.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

export const WORDS = ["[UNK]", "[CLS]", "[SEP]", "dog", "rent", "tea", "query", "passage"];
/** Read as the English word, so that a recall can show that it went by meaning. */
const GERMAN = { hund: "dog", miete: "rent" };
const VOCABULARY = [...WORDS, ...Object.keys(GERMAN)];

const scratch = mkdtempSync(join(tmpdir(), "memlab-tiny-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
export const emptyFolder = () => mkdtempSync(join(scratch, "m"));

type Field = [number, number | string | Uint8Array];
const varint = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >> 7)]);

/** A protobuf message. The field numbers below are those of onnx.proto. */
const message = (...fields: Field[]) =>
  Buffer.from(
    fields.flatMap(([field, value]) => {
      if (typeof value === "number") return [...varint(field << 3), ...varint(value)];
      const bytes = Buffer.from(value);
      return [...varint((field << 3) | 2), ...varint(bytes.length), ...bytes];
    }),
  );

const [FLOAT, INT64] = [1, 7];
const port = (name: string, type: number) => message([1, name], [2, message([1, message([1, type])])]);

type Graph = { row?: (word: string) => number[]; output?: string; input?: string; irVersion?: number };

const oneHot = (word: string) => WORDS.map((known) => Number(known === word));

/** `last_hidden_state` has a row for each token. Any other output is their greatest values. */
function weights({ row = oneHot, output = "last_hidden_state", input = "input_ids", irVersion = 8 }: Graph) {
  const rows = VOCABULARY.map((word) => row(GERMAN[word] ?? word));
  const values = new Uint8Array(Float32Array.from(rows.flat()).buffer);
  const table = message([1, rows.length], [1, rows[0].length], [2, FLOAT], [8, "table"], [9, values]);
  const axes = message([1, "axes"], [8, 1], [20, 7]);
  const keepdims = message([1, "keepdims"], [3, 0], [20, 2]);
  const last: Field[] =
    output === "last_hidden_state"
      ? [[4, "Identity"]]
      : [
          [4, "ReduceMax"],
          [5, axes],
          [5, keepdims],
        ];
  const graph = message(
    [1, message([1, "table"], [1, input], [2, "rows"], [4, "Gather"])],
    [1, message([1, "rows"], [2, output], ...last)],
    [2, "tiny"],
    [5, table],
    [11, port(input, INT64)],
    [12, port(output, FLOAT)],
  );
  return message([1, irVersion], [7, graph], [8, message([2, 14])]);
}

export const TOKENIZER = {
  added_tokens: [],
  normalizer: null,
  pre_tokenizer: { type: "BertPreTokenizer" },
  post_processor: { type: "BertProcessing", cls: ["[CLS]", 1], sep: ["[SEP]", 2] },
  decoder: null,
  model: { type: "WordPiece", unk_token: "[UNK]", vocab: Object.fromEntries(VOCABULARY.map((word, id) => [word, id])) },
};

/** Writes a model's folder. A file is JSON unless it is text, and `undefined` leaves it out. */
export function tinyModel(files: Record<string, unknown> = {}, graph: Graph = {}, folder = emptyFolder()) {
  const all = { "tokenizer.json": TOKENIZER, "onnx/model.onnx": weights(graph), ...files };
  for (const [path, content] of Object.entries(all)) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return folder;
}
