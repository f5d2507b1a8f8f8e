// Random chats, and claims about them that are sound or have one known fault. So what to keep is known without a check.
import fc from "fast-check";
import type { Claim, Fact, Turn } from "../stubs/facts.ts";

type Extraction = { claims: Claim[]; turns: Turn[]; expected: Omit<Fact, "id">[] };

/** Something that a person might say, the fact in it, and that fact with a name or number that they did not say. */
type Statement = { key: string; said: string; text: string; invented: string };

const STATEMENTS: Statement[][] = [
  [
    ["moved to", "Oslo"],
    ["moved to", "Évora"],
    ["live in", "Oslo"],
    ["moved to", "Oslo West"],
  ].map(([verb, city]) => ({
    key: "home",
    said: `I ${verb} ${city}`,
    text: `Lives in ${city}.`,
    invented: `Lives in ${city} with Åsa.`,
  })),
  ["Globex", "Initech"].map((firm) => ({
    key: "employer",
    said: `I've started at ${firm}`,
    text: `Works at ${firm}.`,
    invented: `Works at ${firm} ${firm.slice(0, 4)}.`,
  })),
  ["34", "35"].map((age) => ({ key: "age", said: `I turned ${age}`, text: `Turned ${age}.`, invented: "Turned 3." })),
  [
    {
      key: "allergy:latex",
      said: "latex gives me a rash",
      text: "Gets a rash from latex.",
      invented: "Gets a 2nd rash.",
    },
  ],
];

/** Holds every invented name and number, for an answer that looks for them in the wrong turn. */
const SMALL_TALK = "I saw Åsa at 3 on the 2nd";

const same = (text: string): string => text;
const SPELLINGS = [same, (text: string) => text.toLowerCase(), (text: string) => text.replace(" ", ",  ")];
const TIDYINGS = [same, (text: string) => text.toUpperCase(), (text: string) => `(${text.replace("'", "")}?`];
const REWORDINGS = [same, same, (text: string) => text.slice(0, -1), (text: string) => text.toLowerCase()];

type Fault = (claim: Claim, statement: Statement, turnCount: number) => Partial<Claim>;

const FAULTS: Fault[] = [
  (_, { said }) => ({ quote: said.slice(0, -1) }),
  (_, { said }) => ({ quote: said.slice(said.indexOf(" ") + 2) }),
  (_, { said }) => ({ quote: said.replace(/ \S+/, "") }),
  (_, { said }) => ({ quote: said.split(" ").reverse().join(" ") }),
  (_, { said }) => ({ quote: said.replace(/ (?=\S+$)/, "") }),
  (_, { said }) => ({ quote: `${said} today` }),
  () => ({ quote: SMALL_TALK }),
  () => ({ quote: " - " }),
  (_, { invented }) => ({ text: invented }),
  (_, { invented }) => ({ text: invented }),
  ({ turn }, _, turnCount) => ({ turn: turn - turnCount - 1 }),
  ({ turn }, _, turnCount) => ({ turn: turn + turnCount }),
  (_claim, _, turnCount) => ({ turn: turnCount }),
];

const claimChoices = fc.record({
  fault: fc.option(fc.constantFrom(...FAULTS), { freq: 2, nil: undefined }),
  tidy: fc.constantFrom(...TIDYINGS),
  reword: fc.constantFrom(...REWORDINGS),
  shouts: fc.boolean(),
  place: fc.nat(9),
});

const sentenceChoices = fc.record({
  topic: fc.nat(STATEMENTS.length - 1),
  value: fc.nat(3),
  spell: fc.constantFrom(...SPELLINGS),
  claims: fc.array(claimChoices, { minLength: 1, maxLength: 2 }),
});

const turnChoices = fc.record({
  speaker: fc.constantFrom("user", "user", "user", "Ida", "Ida", "Omar", "assistant", "tool"),
  expires: fc.boolean(),
  sentences: fc.uniqueArray(sentenceChoices, { minLength: 1, maxLength: 3, selector: ({ topic }) => topic }),
});

export const extractions: fc.Arbitrary<Extraction> = fc
  .array(turnChoices, { minLength: 1, maxLength: 12, size: "max" })
  .map((chosen) => {
    const turns: Turn[] = [];
    const made: { claim: Claim; place: number; statement: Statement; fact?: Omit<Fact, "id"> }[] = [];
    // Turns that are recorded together share a time.
    const timeOf = (n: number): string => new Date(Date.UTC(2025, 0, 1 + Math.floor(n / 2))).toISOString();

    for (const [n, { speaker, expires, sentences }] of chosen.entries()) {
      const [id, at] = [`t${n + 1}`, timeOf(n)];
      const expiresAt = expires ? `${2900 + n}-01-01T00:00:00.000Z` : undefined;
      const quotes = sentences.map(({ topic, value, spell, claims }) => {
        const statement = STATEMENTS[topic]![value % STATEMENTS[topic]!.length]!;
        const quote = spell(statement.said);
        const key = speaker === "user" ? statement.key : `${speaker}/${statement.key}`;
        for (const { fault, tidy, reword, shouts, place } of claims) {
          const text = reword(statement.text);
          const given = shouts ? statement.key.toUpperCase() : statement.key;
          const claim = { turn: n + 1, quote: tidy(statement.said), key: given, text };
          const isSound = !fault && speaker !== "assistant" && speaker !== "tool";
          const fact = isSound ? { text, key, speaker, at, expiresAt, sources: [{ id, quote }] } : undefined;
          made.push({ claim: { ...claim, ...fault?.(claim, statement, chosen.length + 1) }, place, statement, fact });
        }
        return quote;
      });
      turns.push({
        id,
        text: `${n % 2 ? "Hello! " : ""}${quotes.join(". ")}.`,
        speaker,
        at,
        ...(expiresAt && { expiresAt }),
      });
    }
    turns.push({ id: `t${turns.length + 1}`, text: `${SMALL_TALK}.`, speaker: "user", at: timeOf(turns.length) });

    const shuffled = made.toSorted((a, b) => a.place - b.place);
    const current = new Map<string, string>();
    const expected: Omit<Fact, "id">[] = [];
    for (const { fact, statement } of shuffled.toSorted((a, b) => a.claim.turn - b.claim.turn)) {
      if (!fact || current.get(fact.key) === statement.text) continue;
      current.set(fact.key, statement.text);
      expected.push(fact);
    }
    const claims = shuffled.map(({ claim }) => claim);
    const said = turns.map(({ speaker, text }) => `${speaker}: ${text}`);
    return { claims, turns, expected, [fc.toStringMethod]: () => JSON.stringify({ turns: said, claims }) };
  });
