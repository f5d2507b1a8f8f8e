// How often the sentence that answers an XQuAD question is recalled, in each language.
//   npx tsx bench/languages.ts FOLDER [MODEL...]     FOLDER holds xquad.en.json, xquad.de.json and so on
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { o200k } from "@agent-memlab/core";
import { localEmbedder } from "@agent-memlab/embed";
import { cachedEmbedder, textTable } from "@agent-memlab/eval";
import { type Embedder, openMemory } from "agent-memlab";

type Paragraph = { context: string; qas: { id: string; question: string; answers: { answer_start: number }[] }[] };
type Edition = { sentences: { id: string; text: string }[]; questions: Map<string, { text: string; answer: string }> };

const SHARE_OF_TOKENS = 0.006;
const [folder, ...models] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder that holds XQuAD's files");

function readEdition(file: string, language: string): Edition {
  const { data }: { data: { paragraphs: Paragraph[] }[] } = JSON.parse(readFileSync(file, "utf8"));
  const segmenter = new Intl.Segmenter(language, { granularity: "sentence" });
  const edition: Edition = { sentences: [], questions: new Map() };
  for (const [n, { context, qas }] of data.flatMap(({ paragraphs }) => paragraphs).entries()) {
    const segments = segmenter.segment(context);
    for (const { segment, index } of segments)
      if (segment.trim()) edition.sentences.push({ id: `${n}:${index}`, text: segment.trim() });
    for (const { id, question, answers } of qas)
      edition.questions.set(id, {
        text: question,
        answer: `${n}:${segments.containing(answers[0]!.answer_start)?.index}`,
      });
  }
  return edition;
}

async function percentFound(stored: Edition, asked: Edition, embedder: Embedder | false): Promise<number> {
  const memory = await openMemory({ path: ":memory:", embedder });
  await memory.add(stored.sentences, { user: "reader" });
  const budget = Math.floor(SHARE_OF_TOKENS * o200k(stored.sentences.map(({ text }) => text).join("\n")));
  let found = 0;
  for (const [id, { answer }] of stored.questions) {
    const { kept } = await memory.recall(asked.questions.get(id)!.text, { user: "reader", budget });
    found += Number(kept.some(({ memory }) => memory.id === answer));
  }
  await memory.close();
  return (100 * found) / stored.questions.size;
}

const languages = readdirSync(folder).flatMap((file) => /^xquad\.(\w+)\.json$/.exec(file)?.[1] ?? []);
const editions = languages.map((language) => readEdition(join(folder, `xquad.${language}.json`), language));
const english = editions[languages.indexOf("en")];
if (!english) throw new Error(`${folder} has no xquad.en.json`);

const rows = [["", ...languages, "mean but en"]];
for (const model of ["none", "default", ...models]) {
  const embedder = model !== "none" && cachedEmbedder(localEmbedder(model === "default" ? {} : { model }));
  for (const [name, stored] of [[model], [`${model}, stored in English`, english]] as [string, Edition?][]) {
    const figures: number[] = [];
    for (const asked of editions) figures.push(await percentFound(stored ?? asked, asked, embedder));
    const others = figures.filter((_, n) => editions[n] !== english);
    const mean = others.reduce((sum, figure) => sum + figure, 0) / others.length;
    rows.push([name, ...[...figures, mean].map((figure) => figure.toFixed(1))]);
  }
  if (embedder) await embedder.close?.();
}
console.log(textTable(rows));
