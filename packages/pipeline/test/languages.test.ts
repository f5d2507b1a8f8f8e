import { openMemory } from "agent-memlab";
import { describe, expect, it } from "vitest";

const user = "u";
const NOW = "2026-06-17T12:00:00Z";
const facts = (texts) => texts.split("|").map((text) => ({ text }));

async function remember(memories, embedder = false) {
  const memory = await openMemory({ path: ":memory:", embedder });
  await memory.add(memories, { user });
  return memory;
}

async function best(memories, question, options, embedder) {
  const memory = await remember(memories, embedder);
  const { kept } = await memory.recall(question, { user, budget: 500, now: NOW, ...options });
  return kept.map(({ memory }) => memory.text);
}

describe("a word is found in another form, ahead of memories with the question's function words", () => {
  // The first memory answers the question.
  it.each([
    ["ru", "Где лежат ключи от гаража?", "Ключ я оставил в гараже|Где-то там лежит снег|От меня ничего не зависит"],
    ["ru", "Что с котом?", "Кота отвезли на дачу|Что будет с работой, я не знаю|С утра шёл дождь"],
    ["uk", "Де моя валіза?", "Валізу залишили у брата|Моя сестра де тільки не була|Моя кава охолола"],
    ["ar", "أين المفتاح؟", "وضعت مفتاحي تحت السجادة|لا أعرف أين يسكن|الجو حار اليوم"],
    ["ar", "متى موعد الاسنان؟", "طبيب أسنان يوم الأحد|متى شئت تعال|القهوة باردة"],
    ["el", "Πού είναι ο σκύλος;", "Πήγαμε τον σκύλο στο χωριό|Ο καιρός είναι καλός|Δεν ξέρω πού είναι ο Νίκος"],
    ["he", "איפה הדרכון שלי?", "שמתי דרכון במגירה|איפה החבר שלי|האוטו שלי כחול"],
    ["hi", "मेरी किताबें कहाँ हैं?", "किताब मेज़ पर रखी|मेरी बहनें कहाँ हैं पता नहीं|मेरी आँखें भूरी हैं"],
    [
      "de",
      "Wo ist mein Schlüssel?",
      "Der Kellerschlüssel hängt am Haken|Mein Bruder ist groß|Wo auch immer mein Hut ist",
    ],
    ["de", "Was kostet die Hundesteuer?", "Für den Hund zahle ich eine Steuer|Die Miete steigt|Was für ein Tag"],
    ["de", "Versicherung", "Hausratversicherung Nordlicht|Mein Bruder ist groß|Die Miete steigt"],
    [
      "es",
      "¿Dónde está la maleta?",
      "Guardé las maletitas en el trastero|La cena está en la mesa|No sé dónde está la gente",
    ],
    ["fr", "Où est mon thé ?", "J'ai rangé le thé dans un tiroir|Mon frère est où il veut|Mon vélo est rouge"],
    ["pl", "Gdzie jest mój paszport?", "Nie mam paszportu przy sobie|Mój brat jest tam gdzie zawsze|To jest mój dom"],
    ["ro", "Unde este mașina mea?", "Cheile mașinii sunt la vecin|Sora mea este acasă|Nu știu unde este el"],
    ["tr", "Gözlüklerimin rengi neydi?", "Yeni gözlük aldım, mavi|Evlerimin biri satıldı|Adı neydi unuttum"],
    ["fi", "Missä on polkupyöräni?", "Jätin polkupyörän asemalle|Missä on hyvä olla|Hän on kotona"],
    ["vi", "Mẹ tôi ở đâu?", "Mẹ đang sống tại Huế|Tôi không biết nó ở đâu|Tôi ở nhà"],
    ["th", "กุญแจของฉันอยู่ที่ไหน", "วางกุญแจไว้บนโต๊ะ|บ้านของฉันอยู่ที่เชียงใหม่|ไม่รู้ว่าเขาอยู่ที่ไหน"],
    ["ko", "내 우산 어디에 있어?", "우산은 현관에 뒀다|내 동생은 어디에 있어|내 방에 있어"],
    ["ja", "私の傘はどこですか", "傘を玄関に置いた|私の家はどこですかと聞かれた|私の犬は白いです"],
    ["zh", "我的伞在哪里？", "伞放门口了|我的家在哪里不重要|我的猫在睡觉"],
  ])("%s: %s", async (_, question, memories) => {
    expect((await best(facts(memories), question))[0]).toBe(memories.split("|")[0]);
  });
});

it("keeps a name that is spelt like a function word", async () => {
  expect(await best(facts("Dan kommt aus Graz|Die Post kommt spät"), "Apa kabar Dan yang di sana?")).toEqual([
    "Dan kommt aus Graz",
  ]);
});

it("cuts a long memory down to the sentence that has the word in another form", async () => {
  const filler = Array.from({ length: 30 }, (_, n) => `В день номер ${n} погода была совершенно обычной.`);
  const text = filler.toSpliced(17, 0, "Собаку отвезли к ветеринару.").join(" ");
  const memory = await remember([{ text }]);
  expect((await memory.recall("Что было с собакой?", { user, budget: 70 })).text).toContain("ветеринару");
});

it("finds a subject in its other forms, and not in a word that only begins like it", async () => {
  const memory = await remember(
    facts("У собаки болит лапа|Гулял с собакой|Купил соболью шапку|Meine Schwester ist da|Das Schwein ist rosa"),
  );
  const found = async (subject) => (await memory.find(subject, { user })).map(({ text }) => text);
  expect(await found("моя собака")).toEqual(["У собаки болит лапа", "Гулял с собакой"]);
  expect(await found("Schwester")).toEqual(["Meine Schwester ist da"]);
});

describe("dates", () => {
  const days = ["2026-06-16", "2026-06-09", "2026-05-04", "2026-06-01", "2026-03-12", "2026-06-14"];
  const diary = days.map((day) => ({ text: `#${day.slice(5).replace("-", "")}`, at: `${day}T10:00:00Z` }));

  it.each([
    ["gestern", "#0616"],
    ["Was war letzte Woche los?", /#0609|#0614/],
    ["Что я говорил вчера?", "#0616"],
    ["Что было в прошлом месяце?", "#0504"],
    ["Qu'est-ce que j'ai dit hier ?", "#0616"],
    ["¿Qué pasó el 12 de marzo?", "#0312"],
    ["O que eu disse ontem?", "#0616"],
    ["ماذا قلت أمس؟", "#0616"],
    ["昨日は何をしましたか", "#0616"],
    ["我昨天说了什么？", "#0616"],
    ["Hôm qua tôi đã nói gì?", "#0616"],
    ["¿Qué hice el mes pasado?", "#0504"],
    ["Was war im März?", "#0312"],
    ["先月は何をしましたか", "#0504"],
    ["Dün ne dedim?", "#0616"],
    ["Co mówiłem wczoraj?", "#0616"],
    ["지난달에 내가 뭐 했지?", "#0504"],
    ["मैंने कल क्या कहा?", "#0616"],
    ["Was war am 2026-06-01?", "#0601"],
  ])("are read in %s", async (question, day) => {
    expect((await best(diary, question))[0]).toMatch(day);
  });

  it("are not made of ordinary words", async () => {
    expect(await best(diary, "Warum ist das jetzt so?")).toEqual([]);
  });

  it("are the days of the reader's zone", async () => {
    const memories = [
      { text: "früh", at: "2026-06-16T02:00:00Z" },
      { text: "spät", at: "2026-06-17T02:00:00Z" },
    ];
    expect((await best(memories, "Was war gestern?", { timeZone: "America/Chicago" }))[0]).toBe("spät");
    expect((await best(memories, "Was war gestern?"))[0]).toBe("früh");
  });

  it("are read in a memory too, from when it was said", async () => {
    const at = "2026-06-10T10:00:00Z";
    const memories = [
      { text: "Ich war gestern im Kino", at },
      { text: "Ich war oft im Kino", at },
    ];
    expect((await best(memories, "War ich am 9. Juni im Kino?"))[0]).toBe("Ich war gestern im Kino");
  });
});

describe("a model counts only for text that it can read", () => {
  /** Like an English model, it takes all short Russian texts for the same. */
  const model = (languages) => ({
    id: "by-length",
    languages,
    embed: async (texts) =>
      texts.map((text) => {
        const place = /[а-я]/.test(text) ? Number(text.length > 30) : 2 + (text.length % 60);
        return Array.from({ length: 64 }, (_, d) => Number(d === place));
      }),
  });
  const memories = facts("Собаку в субботу отвезли к ветеринару|Завтра будет снег|Чай остыл");

  it("in find", async () => {
    const found = async (languages) => {
      const memory = await remember(memories, model(languages));
      return (await memory.find("собака", { user })).map(({ text }) => text);
    };
    expect(await found(["en"])).toEqual([memories[0].text]);
    expect(await found(undefined)).toHaveLength(3);
  });

  it("in recall", async () => {
    const recalled = (languages) => best(memories, "Что с собакой?", { minSimilarity: 0.5 }, model(languages));
    expect(await recalled(["en"])).toEqual([memories[0].text]);
    expect(await recalled(undefined)).toHaveLength(3);
  });
});

it("puts a translation of the answer ahead of memories that only share a word with the question", async () => {
  const [question, answer] = ["Wann läuft der Vertrag für die Wohnung aus?", "The lease on the flat ends in May"];
  const sharing = "Der Vertrag für die Bahncard ist teuer|Die Wohnung von Oma ist sehr hell";
  const others = Array.from({ length: 8 }, (_, n) => `Das Wetter war am Tag ${n} nicht so gut`);
  const memories = facts([answer, sharing, ...others].join("|"));
  const closeness = (text) => (text === question ? 1 : text === answer ? 0.6 : sharing.includes(text) ? 0.4 : 0.1);
  const embed = async (texts) => texts.map((text) => [closeness(text), Math.sqrt(1 - closeness(text) ** 2)]);
  expect((await best(memories, question, {}, { id: "any-language", embed }))[0]).toBe(answer);
});
