// Retrieval-augmented generation as it is usually first built: cut, embed, and paste in the nearest chunks.
import { o200k } from "agent-memlab/format";
import { cosine, embedder } from "./vectors.ts";

type Line = { id: string; text: string; speaker?: string; at?: string; session?: string };

/** `ids` are those of the lines that it holds. */
export type Chunk = { text: string; ids: string[] };

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** A chunk has its date and its speakers, so that plain RAG is told all that memlab is. */
function chunkOf(lines: readonly Line[]): Chunk {
  const heading = lines[0]!.at === undefined ? [] : [DAY.format(new Date(lines[0]!.at))];
  const said = lines.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text));
  return { text: [...heading, ...said].join("\n"), ids: lines.map(({ id }) => id) };
}

/** Each chunk repeats the last line of the one before, so that no cut parts a question from its answer. */
export function chunksOf(lines: readonly Line[], size: number): Chunk[] {
  const overlap = size > 1 ? 1 : 0;
  return [...new Set(lines.map(({ session }) => session))].flatMap((session) => {
    const own = lines.filter((line) => line.session === session);
    const starts = [...own.keys()].filter((i) => i % (size - overlap) === 0 && (i === 0 || i + overlap < own.length));
    return starts.map((start) => chunkOf(own.slice(start, start + size)));
  });
}

const joined = (chunks: readonly Chunk[]): string => chunks.map(({ text }) => text).join("\n\n");

/** The nearest chunks that fit the budget, as one. */
export async function retrieve(chunks: readonly Chunk[], question: string, budget: number): Promise<Chunk> {
  const [asked] = await embedder.embed([question], "query");
  const vectors = await embedder.embed(
    chunks.map(({ text }) => text),
    "document",
  );
  const ranked = chunks.map((chunk, i) => ({ chunk, score: cosine(asked!, vectors[i]!) }));

  const kept: Chunk[] = [];
  for (const { chunk } of ranked.sort((a, b) => b.score - a.score)) {
    if (o200k(joined([...kept, chunk])) <= budget) kept.push(chunk);
  }
  return { text: joined(kept), ids: kept.flatMap(({ ids }) => ids) };
}
