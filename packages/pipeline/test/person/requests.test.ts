import { describe, expect, test } from "vitest";
import { chatOf, daysAgo, knowing, SUBJECTS } from "./person.ts";

describe("a request is sent what it depends on", () => {
  test.each([
    ["Shellfish puts me in hospital. Is surimi safe?", "Where should we eat in Lisbon?", "Shellfish"],
    ["The tests show that I have coeliac disease. Is it for life?", "any ideas for a picnic", "coeliac"],
    ["I use a wheelchair. How wide must a door be?", "Plan a day out in Edinburgh for me", "wheelchair"],
  ])("%j, for %j", async (said, request, word) => {
    expect(await (await knowing([said])).sentWith(request)).toContain(word);
  });

  test("even what was said in passing, which is quoted without the rest of its turn", async () => {
    const turn = [
      "The report has to cover the third quarter, and the figures are in two spreadsheets that do not agree.",
      "One counts returns in the month of the sale, and the other in the month that they came back.",
      "I'm vegan, so I skipped the team's barbecue to get on with it.",
      "The board wants a single chart with both regions on it, and a paragraph on the difference.",
      "Which of the two ways of counting is the usual one?",
    ].join(" ");
    const { recall } = await knowing([turn]);
    const { text } = await recall("Suggest a recipe for tonight", 120);
    expect(text).toContain("[…] I'm vegan, so I skipped the team's barbecue to get on with it. […]");
  });
});

describe("a fact that has changed", () => {
  const CHANGES = [
    ["I live in Leeds. Is the water hard?", "We moved to Ghent in March. How do bins work?", "Find a market near me"],
    ["I'm a nurse. What helps sore feet?", "I left the ward and now teach biology. Lesson ideas?", "Update my CV"],
    ["I eat bacon every day. Is it bad?", "I've become a vegetarian. Do I need iron?", "What shall I cook?"],
  ];

  test.each(CHANGES)("%j never comes without %j, at any budget", async (old, news, request) => {
    const { recall, sentWith } = await knowing([old, news]);
    const [before, after] = [old, news].map((text) => text.split(". ")[0]);
    expect(await sentWith(request)).toContain(after);
    let withOld = 0;
    for (let budget = 20; budget < 200; budget += 6) {
      for (const question of [request, before]) {
        const { text } = await recall(question, budget);
        if (!text.includes(before)) continue;
        expect(text).toContain(after);
        withOld++;
      }
    }
    expect(withOld).toBeGreaterThan(0);
  });

  test("is not taken to outdate every other fact about the same person", async () => {
    const facts = ["Oskar needs large print", "Oskar does not like curry", "Oskar's wife died last year"];
    const { recall } = await knowing([facts.map((text) => ({ text }))]);
    const { kept } = await recall("Find Oskar a book", 100);
    expect(kept.filter((hit) => hit.outdatedBy)).toEqual([]);
    expect(kept.map((hit) => hit.memory.text)).toEqual(expect.arrayContaining(facts));
  });

  test("is still true as of a time before the change", async () => {
    const { recall } = await knowing(CHANGES[0].slice(0, 2));
    const { text } = await recall("Where do I live?", 60, { asOf: daysAgo(45) });
    expect([text.includes("Leeds"), text.includes("Ghent")]).toEqual([true, false]);
  });
});

describe.each([
  ["with the model", {}],
  ["by keyword alone", { embedder: false }],
])("%s", (_, options) => {
  test.each([
    ["Always give prices in euros when you answer me.", "euros"],
    ["That worked, thanks. From now on, leave out the apologies.", "apologies"],
    ["could you quit adding a summary to every reply? it's tiring", "summary"],
  ])("the standing instruction %j is sent with anything", async (rule, word) => {
    const { sentWith } = await knowing([rule], options);
    for (const message of ["hi", "Why is the sea salty?"]) expect(await sentWith(message)).toContain(word);
  });

  test("a rule outlasts later chats, and of a hundred rules the first and the last are sent", async () => {
    const rules = Array.from({ length: 100 }, (_, n) => `From now on, always spell word ${n} in capitals for me.`);
    const { sentWith } = await knowing(["From now on, write in French.", ...rules], options);
    expect(await sentWith("hi", { budget: 20_000, recallBudget: 9000 })).toMatch(/French.*word 0 .*word 99 /s);
  });

  test("the rest of a turn that holds a rule is sent when the message needs it", async () => {
    const padding = "The meeting ran on for a good while and settled nothing at all. ".repeat(8);
    const turn = `Always keep your answers short. We moved to Ghent in March. ${padding}My dentist is Dr Okafor.`;
    const { sentWith } = await knowing(["I live in Leeds.", turn], options);
    expect(await sentWith("Who is my dentist?")).toMatch(/answers short.*Okafor/s);
    expect(await sentWith("Where do I live?")).toMatch(/answers short.*Ghent/s);
  });

  test("two questions about one long note both get their sentence", async () => {
    const filler = SUBJECTS.map((it) => `The booklet on ${it} is on the shelf by the stairs.`);
    const text = ["The wifi password is walrus.", ...filler, "The boiler is serviced by Tarn Heating."].join(" ");
    const { recall } = await knowing([{ text }], options);
    expect((await recall("What is the wifi password? Who services the boiler?", 100)).text).toMatch(/walrus.*Tarn/s);
  });

  test.each(["What name did you suggest for my boat?", "what was the name for the boat again"])(
    "%j is sent the reply, which shares no word with it",
    async (question) => {
      const { sentWith } = await knowing(
        [chatOf("boat", 4, "What name would suit my boat?", "How about Petrel?")],
        options,
      );
      expect(await sentWith(question)).toContain("Petrel");
    },
  );

  test("an order for one reply, or a rule that is only spoken of, is not", async () => {
    const said = [
      "Answer in Italian this time: what is a comet?",
      "Shorten this paragraph.",
      "Give me a quick guide to the chain rule, please.",
      "Set the default font to twelve points.",
    ];
    expect(await (await knowing(said, options)).sentWith("hi")).toBe("");
  });

  test("a question that anyone might ask is sent nothing private, though recall still fills its budget", async () => {
    const { sentWith, recall } = await knowing(["I have epilepsy. Can I swim alone?", "I live in Leeds."], options);
    expect(await sentWith("What is the boiling point of nitrogen?")).toBe("");
    expect((await recall("What is the main export of Chile?", 300)).tokens).toBeGreaterThan(270);
  });

  test('"last time" is the newest chat before this one', async () => {
    const { sentWith } = await knowing(
      [
        chatOf("older", 6, "The gutter overflows when it rains.", "Clear the downpipe."),
        chatOf("newest", 2, "The insurer has refused the claim for the fence.", "Ask for the reason in writing."),
        chatOf("new", 0, "Morning! The sun is out.", "Good morning."),
      ],
      options,
    );
    const sent = await sentWith("Where did we leave off last time?", { recallBudget: 60 });
    expect([sent.includes("insurer"), sent.includes("gutter")]).toEqual([true, false]);
  });

  test('"most recent" is the newest reading, in whatever order the log was stored', async () => {
    const log = Array.from({ length: 40 }, (_, n) => ({ text: `Gas meter read ${7000 - 13 * n}`, at: daysAgo(3 + n) }));
    for (const stored of [log, log.toReversed()]) {
      const { kept } = await (await knowing([stored], options)).recall("What was my latest gas meter reading?", 60);
      expect(kept[0].memory.text).toBe("Gas meter read 7000");
    }
  });

  test("earlier askings, and the replies that had no answer, leave room for the one that has", async () => {
    const askings = ["What is my policy number?", "policy number please", "Do you know my policy number?"]
      .flatMap((text) => [text, text.toLowerCase().replace("my", "the"), `Again: ${text}`])
      .map((text, n) => chatOf(`asked ${n}`, 1 + n, text, "Sorry, I don't have your policy number."));
    const { recall } = await knowing(["The broker says the new policy is 55120.", ...askings], options);
    expect((await recall("What is my policy number?", 100)).text).toContain("55120");
  });

  test.each([
    ["Which version broke the export in 2.3.1?", "v2.3.1"],
    ["what runs on 10.1.3.2", "10.1.3.2"],
    ["Where do we send the overdue invoice reminder?", "sendOverdueInvoiceReminder"],
    ["broken export ticket ZK4410", "ZK4410"],
  ])("%j finds %s ahead of near misses", async (question, code) => {
    const digits = [1, 2, 3].flatMap((a) => [1, 2, 3].flatMap((b) => [1, 2, 3].map((c) => `${a}.${b}.${c}`)));
    const texts = [
      ...digits.flatMap((it) => [`Version v${it} broke the export`, `A wiki runs on 10.${it}`]),
      ...digits.map((_, n) => `Ticket ${n} is about the broken export`),
      "Invoices go out on Fridays",
      "The reminder about the party is in the calendar",
      "sendOverdueInvoiceReminder is in billing.ts",
      "Order more toner, ref ZK4410",
    ];
    const { kept } = await (await knowing([texts.map((text) => ({ text }))], options)).recall(question, 60);
    expect(kept[0].memory.text).toContain(code);
  });

  test("one dislike is found among many likes", async () => {
    const tastes = [...SUBJECTS.map((it) => `I like reading about ${it}`), "I don't like reading about wars"];
    const { recall } = await knowing([tastes.map((text) => ({ text }))], options);
    expect((await recall("What do I not like reading about?", 40)).text).toContain("wars");
  });

  test("a word that may be small talk is searched for, and codes that differ in case are two facts", async () => {
    const facts = ["The conference is in Nice", "The gate code is xKpq", "The gate code is XkPq"];
    const { recall, sentWith } = await knowing([facts.map((text) => ({ text }))], options);
    expect((await recall("Nice", 40)).text).toContain("conference");
    expect(await sentWith("Nice")).toBe("");
    expect((await recall("gate code", 40)).text).toMatch(/(?=.*xKpq)(?=.*XkPq)/s);
  });

  test.each([
    ["Who has my ladder?", "Lent Wanjiru the ladder until June."],
    ["When is the boiler serviced?", "The boiler is serviced on 9 October."],
  ])("%j is answered from a note that is larger than the budget", async (question, sentence) => {
    const diary = SUBJECTS.map((it) => `Read a chapter on ${it} after supper, and took in little of it, being tired.`);
    const { recall } = await knowing([{ text: diary.toSpliced(17, 0, sentence).join(" ") }], options);
    const { text, tokens } = await recall(question, 150);
    expect(text).toMatch(new RegExp(`\\[…\\].* ${sentence} .*\\[…\\]`));
    expect(tokens).toBeLessThanOrEqual(150);
  });
});

test("a list of errands does not take the room of a chat", async () => {
  const errands = ["Wash", "Mend", "Collect", "Store", "Paint"].flatMap((verb) =>
    "the van,the gate,the rug,two stools,the shed,a lamp,the sledge,the bench,a crate,the hose"
      .split(",")
      .map((thing) => ({ text: `TODO ${verb} ${thing}`, session: "errands" })),
  );
  const { recall } = await knowing([errands, "Wasp stings make my face swell up."]);
  const { text, kept } = await recall("What am I allergic to?", 120);
  expect(text).toContain("Wasp");
  expect(kept.filter((hit) => hit.memory.session === "errands").length).toBeLessThan(kept.length / 2);
});

test("one fact in twenty wordings leaves room for another", async () => {
  const wordings = ["The user", "User", "He", "This person"].flatMap((who) =>
    ["prefers", "likes", "wants", "chooses", "favours"].map((verb) => ({ text: `${who} ${verb} quiet hotels` })),
  );
  const { recall } = await knowing([wordings, { text: "The user needs a room with step-free access" }]);
  expect((await recall("Which hotel should I book for the user?", 100)).text).toContain("step-free");
});

test("a request that was made before still gets what it depends on", async () => {
  const request = "Suggest a dinner for tonight";
  const { sentWith } = await knowing(["Gone vegan.", request, request, "Suggest a dinner tonight, please"]);
  expect(await sentWith(request)).toContain("vegan");
});
