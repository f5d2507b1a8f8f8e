// How much of a subject `find` gives, how much else, and how often it gives anything for a subject never raised.
//   npx tsx bench/find.ts
import { readFileSync } from "node:fs";
import { percent, textTable } from "@agent-memlab/eval";
import { type Memlab, openMemory } from "agent-memlab";

type Turn = { speaker: string; text: string; about?: string[] };
type Person = { user: string; subjects: Record<string, string[]>; neverRaised: string[]; chats: { turns: Turn[] }[] };

const { people }: { people: Person[] } = JSON.parse(readFileSync("bench/find/subjects.json", "utf8"));
/** The thresholds were chosen on the first two people. */
const HALVES = { "chosen on": people.slice(0, 2), "held out": people.slice(2) };

async function measure(memory: Memlab, half: Person[]): Promise<string[]> {
  const sum = { asked: 0, reached: 0, wanted: 0, right: 0, given: 0, never: 0, invented: 0 };
  for (const { user, subjects, neverRaised, chats } of half) {
    const turns = chats.flatMap((chat, c) =>
      chat.turns.map((turn, t) => ({ ...turn, id: `${c}.${t}`, session: `${c}` })),
    );
    await memory.add(
      turns.map(({ about, ...turn }) => turn),
      { user },
    );
    for (const [tag, wordings] of Object.entries(subjects)) {
      const wanted = turns.filter(({ about }) => about?.includes(tag)).map(({ id }) => id);
      for (const wording of wordings) {
        const given = await memory.find(wording, { user });
        const right = given.filter(({ id }) => wanted.includes(id)).length;
        sum.asked++;
        sum.reached += Math.sign(right);
        sum.wanted += wanted.length;
        sum.right += right;
        sum.given += given.length;
      }
    }
    for (const subject of neverRaised) sum.invented += Math.sign((await memory.find(subject, { user })).length);
    sum.never += neverRaised.length;
  }
  const { asked, reached, wanted, right, given, never, invented } = sum;
  return [`${reached}/${asked}`, percent(right / wanted), percent(right / given), `${never - invented}/${never}`];
}

const rows = [["search", "people", "subjects found", "of their turns", "precision", "never raised, and empty"]];
for (const [search, embedder] of [
  ["with the model", undefined],
  ["keyword only", false],
] as const) {
  const memory = await openMemory({ path: ":memory:", embedder });
  for (const [name, half] of Object.entries(HALVES)) rows.push([search, name, ...(await measure(memory, half))]);
  await memory.close();
}
console.log(textTable(rows));
