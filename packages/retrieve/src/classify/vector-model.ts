import { dot } from "@agent-memlab/core";
import { fitRegression } from "./regression.ts";
import { type Example, mapTasks, TASKS, type Task, type TaskName } from "./tasks.ts";

/** For one label: its logit is `bias` plus the dot product with `weights`. */
export type Plane = { weights: Float32Array; bias: number };

/** What the examples teach about one embedder's vectors. */
export type VectorModel = Record<TaskName, Plane[]> & {
  /** The mean cosine of two texts that have nothing in common. It is near 0 for some models and 0.7 for others. */
  unrelated: number;
  /** As in `Embedder`. */
  languages?: readonly string[];
};

export type Embed = (texts: readonly string[], kind: Example["kind"]) => Promise<Float32Array[]>;

export const logitsOf = (planes: readonly Plane[], vector: Float32Array): number[] =>
  planes.map(({ bias, weights }) => bias + dot(weights, vector));

function meanOf(vectors: readonly Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) for (let d = 0; d < mean.length; d++) mean[d]! += vector[d]! / vectors.length;
  return mean;
}

/** Fitted to vectors that are centred and scaled, so that one rate of learning suits every embedder. */
export function fitPlanes(byLabel: readonly Float32Array[][]): Plane[] {
  const mean = meanOf(byLabel.flat());
  const spread = Math.sqrt(Math.max(1e-6, 1 - dot(mean, mean)));
  const columns = Array.from(mean.keys());
  const rows = byLabel.map((vectors) =>
    vectors.map((vector) => ({ columns, values: vector.map((value, d) => (value - mean[d]!) / spread) })),
  );
  return fitRegression(rows, mean.length).map((fitted) => {
    const weights = fitted.map((weight) => weight / spread);
    return { weights, bias: -dot(weights, mean) };
  });
}

/** A turn is embedded with its speaker and a fact without, so half of the examples have one. */
const asEmbedded = ({ text, kind }: Example): string =>
  kind === "document" && text.length % 2 === 0 ? `user: ${text}` : text;

/** Embeds each example once, and gives the function that looks its vector up. */
export async function embedExamples(embed: Embed): Promise<(example: Example) => Float32Array> {
  const examples = Object.values(TASKS).flatMap((task: Task) => Object.values(task).flat());
  const vectors = { query: new Map<string, Float32Array>(), document: new Map<string, Float32Array>() };
  for (const kind of ["query", "document"] as const) {
    const texts = [...new Set(examples.filter((example) => example.kind === kind).map(asEmbedded))];
    for (const [n, vector] of (await embed(texts, kind)).entries()) vectors[kind].set(texts[n]!, vector);
  }
  return (example) => vectors[example.kind].get(asEmbedded(example))!;
}

export async function fitVectorModel(embed: Embed): Promise<VectorModel> {
  const vectorOf = await embedExamples(embed);
  return {
    ...mapTasks((task) => fitPlanes(Object.values(task).map((examples) => examples.map(vectorOf)))),
    unrelated: dot(meanOf(TASKS.intent.general.map(vectorOf)), meanOf(TASKS.act.fact.map(vectorOf))),
  };
}
