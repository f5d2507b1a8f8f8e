// From a chat to turns, and from turns to facts: npx tsx labs/writing-memories.ts
import { type LearnResult, openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { releaseClock, setClock } from "../packages/store/src/contract/clock.ts";
import { fenced, section, table, yesNo } from "./support/print.ts";
import { CASES, faults, RECORDERS } from "./support/recorders.ts";

const recording = [];
for (const [name, history] of Object.entries(CASES)) {
  const row = [name, history.second];
  for (const recorder of Object.values(RECORDERS)) {
    const counts = Object.entries(faults(await recorder(history), history));
    row.push(counts.flatMap(([fault, count]) => (count > 0 ? `${count} ${fault}` : [])).join(", ") || "right");
  }
  recording.push(row);
}
section("Recording", table(["What happens", "The second call passes", ...Object.keys(RECORDERS)], recording));

type Claim = { turn: number; quote: string; key: string; text: string };
type Sitting = { said: string[]; claims: Claim[]; at?: string; expiresAt?: string };

const user = "priya";
let [prompt, script] = ["", [] as Claim[]];

// The lab sets the clock, so that a year can pass in it.
setClock(Date.parse("2025-01-11"));
const memory = await openMemory({
  path: ":memory:",
  embedder: false,
  // The model is scripted: whatever it is asked, it gives the claims written below. What is done with them is real.
  async extract(asked) {
    prompt = asked;
    return JSON.stringify({ facts: script });
  },
});

/** Records a chat in which Priya and the assistant take turns, and learns from it. */
async function chatOn(day: string, { said, claims, ...options }: Sitting): Promise<LearnResult> {
  setClock(Date.parse(day));
  const messages = said.map((content, n) => ({ role: n % 2 ? "assistant" : "user", content }));
  await memory.record(messages, { user, session: day, format: openaiChat, ...options });
  script = claims;
  return memory.learn({ user });
}

function refusalOf(claim: Claim, { rejections }: LearnResult): string | undefined {
  const rejection = rejections.find(({ text }) => text === claim.text);
  return rejection && `\`${rejection.reason}\``;
}

const JANUARY = [
  "i live in leeds, and I cycle to work at Northwind.",
  "Leeds is hilly. You must be a keen athlete!",
  "Hardly. I don't eat meat, though. My sister has two cats. If I got a dog I'd walk more.",
  "Dogs are good for that.",
  "Proofread this: I am a surgeon with ten years of experience.",
  "It reads well.",
  "Oh sure, I just love getting up at five. And the gym has seen the last of me.",
];

/** Each claim, and whether it is true of Priya. */
const CLAIMS: [Claim, boolean][] = [
  [{ turn: 1, quote: "I live in Leeds.", key: "home", text: "Lives in Leeds." }, true],
  [{ turn: 1, quote: "I cycle to work", key: "commute", text: "Cycles to work." }, true],
  [{ turn: 1, quote: "work at Northwind", key: "employer", text: "Works at Northwind." }, true],
  [{ turn: 1, quote: "a keen athlete", key: "sport", text: "Is a keen athlete." }, false],
  [{ turn: 1, quote: "I live in Leeds", key: "moved", text: "Has lived in Leeds since 2019." }, false],
  [{ turn: 2, quote: "I never eat meat", key: "diet", text: "Does not eat meat." }, true],
  [{ turn: 2, quote: "eat meat", key: "diet", text: "Eats meat." }, false],
  [{ turn: 2, quote: "has two cats", key: "pet:cats", text: "Has two cats." }, false],
  [{ turn: 2, quote: "I got a dog", key: "pet:dog", text: "Has a dog." }, false],
  [{ turn: 3, quote: "I am a surgeon", key: "job", text: "Is a surgeon." }, false],
  [{ turn: 4, quote: "love getting up at five", key: "mornings", text: "Loves getting up at five." }, false],
  [{ turn: 4, quote: "the gym has seen the last of me", key: "gym", text: "Has cancelled her gym membership." }, true],
];

const january = await chatOn("2025-01-11", { said: JANUARY, claims: CLAIMS.map(([claim]) => claim) });
section(
  "The chat",
  fenced(JANUARY.map((text, n) => `${n % 2 ? "assistant" : "user"}: ${text}`).join("\n")),
  "The prompt ends:",
  fenced(prompt.slice(prompt.lastIndexOf("Turns:"))),
);

const { text, key, at, sources } = (await memory.list({ user, filter: { key: "home" } })).memories[0]!;
section(
  "The checks",
  table(
    ["Turn", "The model quotes", "And claims", "True", "Verdict"],
    CLAIMS.map(([claim, isTrue]) => [
      claim.turn,
      claim.quote,
      claim.text,
      yesNo(isTrue),
      refusalOf(claim, january) ?? "kept",
    ]),
  ),
  "The first of them, as it is stored:",
  fenced(JSON.stringify({ text, key, at, quote: sources![0]!.quote })),
);

const timeline: string[][] = [];
async function look(label: string, asOf = new Date().toISOString()): Promise<void> {
  const { memories } = await memory.list({ user, asOf, keyed: true });
  const about = (words: RegExp): string => memories.flatMap(({ text }) => (words.test(text) ? text : [])).join(" ");
  timeline.push([label, about(/^Lives/), about(/to work/)]);
}
await look("January");

const june = await chatOn("2025-06-15", {
  said: ["We moved to Saltaire on Friday. I still work at Northwind, but I take the train to work now."],
  claims: [
    { turn: 1, quote: "moved to Saltaire", key: "city", text: "Lives in Saltaire." },
    { turn: 1, quote: "I still work at Northwind", key: "employer", text: "Works at Northwind." },
    { turn: 1, quote: "I take the train to work", key: "transport", text: "Takes the train to work." },
  ],
});
await look("June: she has moved");
const { text: context } = await memory.recall("Do I live in Leeds?", { user, budget: 100 });
const { memories: keyed } = await memory.list({ user, keyed: true });
section(
  "A contradiction",
  table(
    ["The model's key", "Its claim", "Verdict"],
    script.map((claim) => {
      const stored = keyed.find(({ text }) => text === claim.text);
      return [`\`${claim.key}\``, claim.text, refusalOf(claim, june) ?? `kept under \`${stored!.key}\``];
    }),
  ),
  'The context for "Do I live in Leeds?":',
  fenced(context),
);

await chatOn("2025-07-01", {
  at: "2021-09-01",
  said: ["I live in Hull."],
  claims: [{ turn: 1, quote: "I live in Hull", key: "home", text: "Lives in Hull." }],
});
await look("July: a chat from 2021 is learnt");

await chatOn("2025-10-01", {
  expiresAt: "2025-11-01",
  said: ["I'm living in Kochi for the month."],
  claims: [{ turn: 1, quote: "living in Kochi", key: "home", text: "Lives in Kochi." }],
});
await look("October: a stay, recorded with `expiresAt`");
setClock(Date.parse("2025-11-02"));
await look("November: it has expired");
await look("November, asking as of October", "2025-10-15");
section("A year", table(["When", "Current facts about her home", "And about her journey"], timeline));

await memory.close();
releaseClock();
