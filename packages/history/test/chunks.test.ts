import {
  draftFromChunks,
  finishRequest,
  historyOptions,
  readChunks,
  spokenTurns,
  toolResults,
} from "@agent-memlab/history";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { firstFit, langchainMessages, openaiChat, packHistory, recency, summaryEvict } from "agent-memlab/history";
import { randomLcg } from "d3-random";
import { describe, expect, test, vi } from "vitest";
import { call, DIALECTS, dialect, human, reply, system, tools, words } from "./dialects.ts";

const CHATS = Number(process.env.MEMLAB_TEST_CHATS ?? 5);
const STEPS = 8;
const STRATEGIES = [undefined, undefined, recency(), firstFit(), summaryEvict((evicted) => `${evicted.length} more`)];
const PINS = [undefined, undefined, ["first_user"], ["system", 150, -90], [(_message, index) => index % 170 === 99]];

/** Writes turns at random. In some chats a few are damaged, and in some the calls' ids repeat. */
function author(seed) {
  const random = randomLcg(seed * 2654435761);
  const chance = (share) => random() < share;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const [damage, repeatsIds] = [pick([0, 0, 0.02]), chance(0.2)];
  const text = () => words(pick([1, 3, 12]), pick(["yes", "Tartu", "東京"]));
  const thinking = () => (chance(0.3) ? text() : undefined);
  let calls = 0;

  function toolStep() {
    const result = chance(damage) ? undefined : chance(0.1) ? words(900) : text();
    return tools([call(repeatsIds ? "c" : `c${calls++}`, result, chance(damage) ? null : undefined)], {
      thinking: thinking(),
      aside: chance(0.1) ? text() : undefined,
    });
  }
  const turn = () => [
    ...(chance(damage) ? [system(text())] : []),
    human(chance(0.05) ? "" : text(), { image: chance(0.02) }),
    ...Array.from({ length: pick([0, 0, 0, 1, 2]) }, toolStep),
    ...(chance(0.9) ? [reply(text(), { thinking: thinking() })] : []),
  ];
  return { chance, pick, turn, turns: (length) => Array.from({ length }, turn).flat() };
}

const outcomeOf = (packing) => packing.catch(({ code, message }) => ({ code, message }));

async function packChunks(messages, chunks, options, onSkip) {
  const draft = await draftFromChunks(messages, chunks, historyOptions.parse(options));
  if (draft.chat.skipped.length > 0) onSkip();
  return finishRequest(draft);
}

test.each(DIALECTS)(
  "$name: a history reads and packs the same in chunks as whole",
  async ({ format, write }) => {
    let [skips, reused] = [0, 0];
    for (let seed = 1; seed <= CHATS; seed++) {
      const { chance, pick, turn, turns } = author(seed);
      const script = [system("Be brief."), ...turns(110)];
      const options = { format, budget: pick([400, 2500]), strategy: pick(STRATEGIES), pin: pick(PINS), cache: true };
      let [chunks, state] = [[], undefined];
      for (let step = 0; step < STEPS; step++) {
        if (chance(0.15)) script.splice(pick([...script.keys()]), 1, ...turn());
        else if (chance(0.2)) script.length -= pick([1, 2, 40]);
        else script.push(...turns(pick([1, 1, 15])));
        if (chance(0.1)) options.budget *= pick([0.5, 2]);
        const messages = write(script);
        const earlier = chunks;
        chunks = readChunks(messages, format, earlier);
        reused += chunks.filter((chunk) => earlier.includes(chunk)).length;
        const where = `chat ${seed}, step ${step}`;
        expect(JSON.stringify(chunks.flatMap(({ spoken }) => spoken)), where).toBe(
          JSON.stringify(spokenTurns(messages, format)),
        );
        expect(
          chunks.flatMap(({ results }) => results),
          where,
        ).toEqual(toolResults(messages, format));

        const given = { ...options, state: chance(0.7) ? state : undefined };
        const whole = await outcomeOf(packHistory(messages, given));
        const inChunks = await outcomeOf(packChunks(messages, chunks, given, () => skips++));
        if (JSON.stringify(inChunks) !== JSON.stringify(whole)) expect(inChunks, where).toEqual(whole);
        state = whole.state;
      }
    }
    expect(skips).toBeGreaterThan(CHATS);
    expect(reused).toBeGreaterThan(CHATS * STEPS);
  },
  60_000 + 1000 * CHATS,
);

const talk = (turns) => Array.from({ length: turns }, (_, n) => [human(words(30)), reply(`${n}`)]).flat();

test("the window reaches as far back as it should when text costs less than was guessed", async () => {
  const messages = dialect("openaiChat").write(talk(400));
  const options = { format: openaiChat, budget: 2000, tokenizer: () => 1 };
  const skipped = vi.fn();
  const packed = await packChunks(messages, readChunks(messages, openaiChat), options, skipped);
  expect(packed).toEqual(await packHistory(messages, options));
  expect(skipped).toHaveBeenCalled();
});

test("a result that comes many turns after its call is read with it", () => {
  const { format, write } = dialect("openaiResponses");
  const messages = write([human("Go"), tools([call("slow")]), ...talk(50), tools([call("slow", "Done", null)])]);
  expect(readChunks(messages, format).flatMap(({ results }) => results)).toMatchObject([{ text: "Done" }]);
});

describe("a chunk is read again", () => {
  const chatWith = (message) =>
    Array.from({ length: 100 }, (_, i) =>
      i === 41 ? message : { role: i % 2 ? "assistant" : "user", content: `${i}` },
    );
  const readAgain = (messages, earlier, format = openaiChat) =>
    readChunks(messages, format, earlier).flatMap((chunk) => (earlier.includes(chunk) ? [] : chunk.from));

  class Hidden {
    role = "assistant";
    #content = "old";
    get content() {
      return this.#content;
    }
    edit() {
      this.#content = "new";
    }
  }
  const plain = () => ({ role: "assistant", content: [{ type: "text", text: "old" }], at: new Date(0) });

  test.each([
    ["a text deep inside changes", plain, (it) => (it.content[0].text = "new")],
    ["a part is added", plain, (it) => it.content.push({ type: "text", text: "new" })],
    ["a field is added", plain, (it) => (it.name = "Bo")],
    ["its last field is removed", plain, (it) => delete it.at],
    ["a date changes", plain, (it) => it.at.setTime(1)],
    ["a private field changes", () => new Hidden(), (it) => it.edit()],
    ["it holds bytes", () => ({ ...plain(), data: new Uint8Array(1) }), () => {}],
    ["it holds a cycle", () => [plain()].map((it) => Object.assign(it, { self: it }))[0], () => {}],
  ])("when %s, and its neighbours are not", (_, make, change) => {
    const messages = chatWith(make());
    const earlier = readChunks(messages, openaiChat);
    change(messages[41]);
    expect(readAgain(messages, earlier)).toEqual([32, 96]);
  });

  test("only at the end, when the messages are equal copies or LangChain's instances", () => {
    const messages = chatWith(plain());
    expect(readAgain(structuredClone(messages), readChunks(messages, openaiChat))).toEqual([96]);
    const instances = () => messages.map((_, i) => new (i % 2 ? AIMessage : HumanMessage)(`${i}`));
    expect(readAgain(instances(), readChunks(instances(), langchainMessages), langchainMessages)).toEqual([96]);
  });
});
