import { analyse } from "@agent-memlab/core";
import { openSqliteStore } from "@agent-memlab/store";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bm25, keywordSearch } from "../src/bm25.ts";
import { bm25Ranker, rank, wordingToEmbed } from "../src/index.ts";

const user = "u";

async function reading(memories, use) {
  const store = await openSqliteStore({ path: ":memory:" });
  await store.write(user, { put: memories.map((memory, n) => ({ id: `m${n}`, ...memory })) });
  const speakers = await store.speakers(user);
  return store.read({ user }, (corpus) => use(corpus, speakers)).finally(() => store.close());
}

const ranked = (memories, questions, now = "2025-06-01") =>
  reading(memories, (corpus, speakers) =>
    rank(
      questions.map((text) => ({ text })),
      corpus,
      { now: Date.parse(now), budget: 200, speakers, explain: true },
    ),
  );
const order = async (memories, question, now) =>
  (await ranked(memories, [question], now))[0].map((hit) => hit.memory.text);

/** One session, in which Ann and Tom take turns. */
const session = (date, ...texts) =>
  texts.map((text, n) => ({ text, speaker: n % 2 ? "Tom" : "Ann", session: date, at: `${date}T12:00:00.000Z` }));

test("invariant: every hit carries the sub-question that surfaced it", async () => {
  const lists = await ranked(
    [{ text: "green tea" }, { text: "rye bread" }, { text: "tea and bread" }],
    ["tea", "bread"],
  );
  expect(lists.map((hits) => hits.map((hit) => hit.query))).toEqual([
    ["tea", "tea"],
    ["bread", "bread"],
  ]);
});

test("BM25 over the store's postings agrees with wink-bm25 over the array", async () => {
  const text = fc
    .array(fc.constantFrom("tea", "bread", "rye", "green", "cups", "北京"), { minLength: 1 })
    .map((words) => words.join(" "));
  const property = fc.asyncProperty(fc.array(text, { minLength: 3 }), text, async (texts, question) => {
    const terms = [...new Set(analyse(question))];
    const items = texts.map((text, n) => ({ id: `m${n}`, text }));
    const expected = bm25Ranker(items)([...new Set(question.split(" "))].join(" "));
    await reading(items, async (corpus) => {
      const found = await corpus.search({ terms, vectors: [], slices: [], limit: 1 });
      const entries = await corpus.around([...new Set(found.postings.flatMap(({ refs }) => Array.from(refs)))], 0);
      const refs = entries.map(({ ref }) => ref);
      const scores = bm25(refs, keywordSearch(found.postings, found));
      expect(Object.fromEntries(entries.map(({ memory }, n) => [memory.id, scores[n]]))).toEqual(
        Object.fromEntries(expected.map(({ memory, score }) => [memory.id, expect.closeTo(score, 4)])),
      );
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("the array ranker takes fewer than three items, and returns the caller's own", () => {
  const item = { id: "a", text: "green tea", price: 3 };
  expect(bm25Ranker([item])("tea")[0].memory).toBe(item);
  expect(bm25Ranker([])("tea")).toEqual([]);
});

test("an answer is found through the question before it", async () => {
  const memories = [
    ...session("2025-01-05", "What did you cook for the party?", "A mushroom risotto"),
    ...session("2025-01-09", "Lovely weather", "It is"),
  ];
  expect((await order(memories, "What did Tom cook for the party?"))[0]).toBe("A mushroom risotto");
});

test("the speaker who is named comes first, and one who only addresses them does not", async () => {
  const memories = session("2025-01-05", "Thanks, Tom! I play chess", "I play the flute");
  expect((await order(memories, "What does Tom play?"))[0]).toBe("I play the flute");
  expect((await order(memories, "what does ann play"))[0]).toBe("Thanks, Tom! I play chess");
});

test("a date in the question is measured from now", async () => {
  const memories = ["2025-03-01", "2025-04-10", "2025-05-20"].flatMap((date, n) =>
    session(date, ["Swam", "Rowed", "Skied"][n], "Good"),
  );
  expect((await order(memories, "What did Ann do yesterday?", "2025-04-11"))[0]).toBe("Rowed");
  expect((await order(memories, "What did Ann do last month?", "2025-04-11"))[0]).toBe("Swam");
});

test('"last week" in a turn is measured from when it was said, even a year later', async () => {
  const memories = [
    ...session("2024-03-13", "I visited Ghent last week", "Nice"),
    ...session("2024-03-12", "I visited Turin last year", "Nice"),
  ];
  const [[best]] = await ranked(memories, ["Which city did Ann visit on 6 March 2024?"], "2025-03-13");
  expect(best.memory.text).toBe("I visited Ghent last week");
  expect(best.signals.speaksOfThen).toBeGreaterThan(0);
});

test("a second hop follows a name to a memory that shares no word with the question", async () => {
  const memories = ["My sister is called Noor", "These days Noor repairs lifts", "The gym opens at six"].map(
    (text) => ({ text }),
  );
  expect((await order(memories, "What is my sister's job?")).sort()).toEqual([
    "My sister is called Noor",
    "These days Noor repairs lifts",
  ]);
});

test("a question is embedded as it would be put to its speaker, and ordinary words are spared", () => {
  const speakers = ["Bill Okafor", "user"];
  expect(wordingToEmbed("Did Bill pay the bill for Bill's user account?", speakers)).toBe(
    "Did you pay the bill for your user account?",
  );
});

test("in a crowd, the one who is named is found among many who say the same", async () => {
  const crowd = Array.from({ length: 200 }, (_, n) => ({
    text: `I work at desk ${n}`,
    speaker: `P${n}x`,
    session: `s${n}`,
  }));
  expect((await order(crowd, "At which desk does P7x work?"))[0]).toBe("I work at desk 7");
});

test("beside a chat, a fact about the named speaker beats the same fact about someone else", async () => {
  const facts = [{ text: "Ann is allergic to nuts" }, { text: "Bea is allergic to cats" }];
  expect((await order([...facts, ...session("2025-01-05", "Hello", "Hi")], "What is Ann allergic to?"))[0]).toBe(
    facts[0].text,
  );
});

test("a request for advice prefers a stated taste to a passing mention", async () => {
  const memories = [
    ...session("2025-01-05", "The hotel had a pool", "Nice"),
    ...session("2025-02-05", "I prefer a quiet hotel", "Noted"),
  ];
  const [[best]] = await ranked(memories, ["Suggest a hotel"]);
  expect([best.memory.text, best.signals.lastingFact > 0]).toEqual(["I prefer a quiet hotel", true]);
});

test("facts with several speakers get as many hits as facts with none, though they bring no neighbours", async () => {
  const facts = Array.from({ length: 100 }, (_, n) => ({ text: `Parcel ${n} arrived` }));
  const spoken = facts.map((fact, n) => ({ ...fact, speaker: n % 2 ? "Tom" : "Ann" }));
  expect(await order(spoken, "Which parcels?")).toEqual(await order(facts, "Which parcels?"));
});
