// Plain JavaScript, like embed-worker.js, so that a child process can load it from the source as well as the build.
import { open, readFile, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { POOLINGS } from "./pooling.js";

/** The newest version of the ONNX file format that onnxruntime 1.14 opens. */
const IR_VERSION = 8;
const EXPORT_AGAIN = "Export the model again with memlab's scripts/export-model.py.";

const INPUTS = {
  input_ids: ({ ids }) => ids,
  attention_mask: ({ ids }) => ids.map(() => 1),
  token_type_ids: ({ ids, types }) => types ?? ids.map(() => 0),
  position_ids: ({ ids }) => ids.map((_, position) => position),
};

/** model.ts makes a MemlabError of it, on whichever side of the process boundary it was thrown. */
const fault = (code, message) => Object.assign(new Error(message), { code });

/** By `require`, which a bundler leaves alone, and whose failure to load a binary can be caught. */
function loadRuntime() {
  try {
    // A CommonJS bundle has no `import.meta`. The usual form stays whole, as Next.js finds what to deploy by it.
    if (!import.meta.url) return createRequire(__filename)("onnxruntime-node");
    const require = createRequire(import.meta.url);
    return require("onnxruntime-node");
  } catch (error) {
    throw fault(
      "DEPENDENCY_MISSING",
      `A local model needs onnxruntime-node, which did not load: ${error.message.split("\n")[0]}. ` +
        "Run `npm install onnxruntime-node@1.14.0`, and in a bundle mark agent-memlab as external. Where it has no " +
        "binary, as on Alpine, pass a hosted embedder, or go on without a model: --keyword-only, or embedder: false.",
    );
  }
}

/** Recent exporters stamp their own version on a file that uses nothing new. The stamp is its first protobuf field. */
async function withKnownVersion(path) {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  const [tag, version] = buffer;
  return tag === 0x08 && version > IR_VERSION ? (await readFile(path)).fill(IR_VERSION, 1, 2) : path;
}

/** Runs on one thread. More threads spin while they wait, and on a busy machine halve the speed. */
async function openSession(onnx, { weights, modified }) {
  try {
    // A worker opens the file again after each pause, and must not slip in another model's vectors.
    if (modified !== undefined && (await stat(weights)).mtimeMs !== modified) {
      throw new Error("it has changed since this process first read it");
    }
    return await onnx.InferenceSession.create(await withKnownVersion(weights), { intraOpNumThreads: 1 });
  } catch (error) {
    const problem = `onnxruntime 1.14, which has operators up to opset 18, cannot open ${weights}: ${error.message}`;
    throw fault("MODEL_UNAVAILABLE", `${problem.trim().replace(/\.$/, "")}. ${EXPORT_AGAIN}`);
  }
}

export async function openNetwork(spec) {
  const onnx = loadRuntime();
  const session = await openSession(onnx, spec);
  const { inputNames, outputNames } = session;
  const unknown = inputNames.find((name) => !Object.hasOwn(INPUTS, name));
  if (unknown) throw fault("MODEL_UNAVAILABLE", `${spec.weights} needs the input "${unknown}". ${EXPORT_AGAIN}`);
  const output = spec.outputs.find((name) => outputNames.includes(name));
  if (!output) {
    const problem = `${spec.weights} gives ${outputNames.join(", ")}, and this use needs ${spec.outputs.join(" or ")}.`;
    throw fault("MODEL_UNAVAILABLE", `${problem} Check that it is the right kind of model. ${EXPORT_AGAIN}`);
  }

  return async (tokens) => {
    const results = await session.run(feedsFor(onnx, inputNames, tokens), [output]).catch(({ message }) => {
      // With no code, so that it counts as a refusal of this text and the others are still embedded.
      throw new Error(
        `${spec.weights} failed on ${tokens.ids.length} tokens. Check that the window is not longer than the ` +
          `model's, and that the tokenizer is its own. onnxruntime says: ${message}`,
      );
    });
    const { data, dims } = results[output];
    if (dims.length < 3) return Float32Array.from(data);
    const rows = Array.from({ length: dims[1] }, (_, row) => data.subarray(row * dims[2], (row + 1) * dims[2]));
    return POOLINGS[spec.pooling](rows, Math.min(tokens.unpooled ?? 0, rows.length - 1));
  };
}

export function feedsFor(onnx, inputNames, tokens) {
  const row = (values) => new onnx.Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);
  return Object.fromEntries(inputNames.map((name) => [name, row(INPUTS[name](tokens))]));
}
