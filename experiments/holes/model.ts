import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import type { Positioned } from "agent-memlab/assemble";
import ort from "onnxruntime-node";

export const READER_FOLDER = process.env.MEMLAB_READER ?? join(homedir(), ".cache", "agent-memlab", "reader");

/** Keys and values for a batch of rows. Each plane is one layer's keys or values, as [row, group, slot, width]. */
export type Cache = { planes: Float32Array[]; slots: number; filled: number[] };

/** One pass of the model: a vector of logits for each token asked about, and the keys and values of every token. */
export type Pass = { logits: Float32Array[]; fresh: ort.Tensor };

export type Model = {
  encode(text: string): number[];
  decode(tokens: readonly number[]): string;
  emptyCache(rows: number, slots: number): Cache;
  /** A copy of one row without its unfilled slots, which a pass would only mask. The next call overwrites it. */
  filledRow(cache: Cache, row: number): Cache;
  /** The rows have one length, and each follows on from its row of the cache. */
  forward(rows: readonly Positioned[], cache: Cache, firstLogit: number): Promise<Pass>;
  /** Appends the first `count` tokens of a pass's row `from` to the cache's row `to`. */
  remember(cache: Cache, pass: Pass, move: { from: number; to: number; count: number }): void;
};

const integers = (values: readonly number[], dims = [values.length]): ort.Tensor =>
  new ort.Tensor("int64", BigInt64Array.from(values, BigInt), dims);

/** Opens the graph that export.py wrote. */
export async function openModel(threads: number): Promise<Model> {
  const graph = join(READER_FOLDER, "model.onnx");
  if (!existsSync(graph)) throw new Error(`There is no reader at ${graph}. Run: python experiments/holes/export.py`);

  const json = (name: string) => JSON.parse(readFileSync(join(READER_FOLDER, name), "utf8"));
  const config = json("config.json");
  const groups: number = config.num_key_value_heads;
  const width = config.hidden_size / config.num_attention_heads;
  const tokenizer = new Tokenizer(json("tokenizer.json"), {});
  const session = await ort.InferenceSession.create(graph, { intraOpNumThreads: threads, interOpNumThreads: 1 });

  const emptyCache = (rows: number, slots: number): Cache => ({
    planes: Array.from({ length: 2 * config.num_hidden_layers }, () => new Float32Array(rows * groups * slots * width)),
    slots,
    filled: Array(rows).fill(0),
  });
  // Allocating a copy for every chunk of a long prompt would keep the garbage collector busy.
  let spare = emptyCache(1, 1);

  return {
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    decode: (tokens) => (tokens.length ? tokenizer.decode([...tokens], { clean_up_tokenization_spaces: false }) : ""),

    emptyCache,

    filledRow(cache, row) {
      const count = cache.filled[row]!;
      const slots = Math.max(1, count);
      if (spare.slots < cache.slots) spare = emptyCache(1, cache.slots);
      const planes = cache.planes.map((plane, index) => {
        const copy = spare.planes[index]!.subarray(0, groups * slots * width);
        for (let group = 0; group < groups; group++) {
          const source = (row * groups + group) * cache.slots * width;
          copy.set(plane.subarray(source, source + count * width), group * slots * width);
        }
        return copy;
      });
      return { planes, slots, filled: [count] };
    },

    async forward(rows, cache, firstLogit) {
      const shape = [rows.length, rows[0]!.tokens.length];
      const column = (name: keyof Positioned): number[] => rows.flatMap((row) => row[name]);
      const planes = cache.planes.map((plane) => new ort.Tensor(plane, [rows.length, groups, cache.slots, width]));
      const { logits, fresh } = await session.run({
        tokens: integers(column("tokens"), shape),
        positions: integers(column("positions"), shape),
        cached: integers(cache.filled),
        firstLogit: integers([firstLogit]),
        ...Object.fromEntries(planes.map((plane, index) => [`cache${index}`, plane])),
      });
      const all = logits!.data as Float32Array;
      const size: number = config.vocab_size;
      return {
        logits: Array.from({ length: all.length / size }, (_, index) => all.subarray(index * size, (index + 1) * size)),
        fresh: fresh!,
      };
    },

    remember(cache, { fresh }, { from, to, count }) {
      const [, rows, , length] = fresh.dims as [number, number, number, number];
      for (const [index, plane] of cache.planes.entries()) {
        for (let group = 0; group < groups; group++) {
          const source = ((index * rows + from) * groups + group) * length * width;
          const target = ((to * groups + group) * cache.slots + cache.filled[to]!) * width;
          plane.set((fresh.data as Float32Array).subarray(source, source + count * width), target);
        }
      }
      cache.filled[to]! += count;
    },
  };
}
