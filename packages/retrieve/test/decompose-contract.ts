import fc from "fast-check";
import type { Contract } from "../../core/test/contract.ts";
import { assertSame, shown } from "../../core/test/example.ts";

type Decompose = (question: string) => readonly string[];

/** With no parts, the question is to come back whole. */
function assertParts(
  decompose: Decompose,
  advice: string,
  ...examples: [question: string, ...parts: string[]][]
): void {
  for (const [question, ...parts] of examples) {
    const expected = parts.length > 0 ? parts : [question];
    assertSame({ given: shown(question), expected, got: decompose(question), advice });
  }
}

// Made up, so that no list of names can pass.
const name = fc
  .tuple(fc.constantFrom("B", "Dr", "K", "Shel", "T", "Z", "Ł", "Él"), fc.constantFrom("ana", "iko", "oë", "umi", "ev"))
  .map((syllables) => syllables.join(""));
const noun = fc.constantFrom("boat", "shelf", "heater", "band", "salt and pepper", "cheese and wholemeal bread");
const verb = fc.constantFrom("buy", "sell", "find", "hide", "bring");
const opener = fc.constantFrom("what day", "which year", "who else", "when", "where", "why", "how");
const clause = fc.record({ opener, verb, noun, subject: fc.oneof(name, fc.constantFrom("she", "he", "they")) });
const joint = fc.constantFrom(" and ", ", and ");
const capitalised = (text: string): string => text[0]!.toUpperCase() + text.slice(1);

export const decomposeContract: Contract<Decompose> = {
  'an "and" inside one question is left alone': (decompose) =>
    assertParts(
      decompose,
      'Look at what follows the "and". No question word does here, so the question comes back as it is.',
      ["Who were Bonnie and Clyde?"],
      ["Where did I put the salt and pepper?"],
      ["What happened between May and June?"],
      ["Who has a dog and is vegetarian?"],
      ["Did Ann and Tom say where they met?"],
    ),

  "a question is cut where another begins": (decompose) =>
    assertParts(
      decompose,
      'Cut at an "and" that a question word follows. Drop the "and", and any comma before it. Change nothing else.',
      ["What is Ann's job and when did Tom sell the boat?", "What is Ann's job", "when did Tom sell the boat?"],
      ["Who called, and why did Ann leave?", "Who called", "why did Ann leave?"],
      ["Did Ann ring and who answered?", "Did Ann ring", "who answered?"],
      ["who fixed the roof and how much was the bill", "who fixed the roof", "how much was the bill"],
      ["Who called and what's for tea?", "Who called", "what's for tea?"],
      ["Who won And Which team lost?", "Who won", "Which team lost?"],
      ["Who has salt and oil and what is for tea?", "Who has salt and oil", "what is for tea?"],
    ),

  "only whole words count": (decompose) =>
    assertParts(
      decompose,
      'Neither "wholemeal" is "who", nor "husband" an "and". Match whole words.',
      ["Where are the eggs and wholemeal bread?"],
      ["Did Ann tell her husband where the key was?"],
      ["Who painted the wolves and howling dogs?"],
    ),

  "a question word alone is not a question": (decompose) =>
    assertParts(
      decompose,
      "A part of one word has nothing to search for. Do not make a cut that would leave one.",
      ["When and where did Ann meet Tom?"],
      ["Why did Tom leave the band, and when?"],
      ["How, and why did the roof leak?"],
      ["When and where did Ann marry and who baked the cake?", "When and where did Ann marry", "who baked the cake?"],
    ),

  "there may be more than two parts": (decompose) =>
    assertParts(decompose, "Cut at every place where a question begins, not only at one.", [
      "Who called and why did Ann leave and when is rent due?",
      "Who called",
      "why did Ann leave",
      "when is rent due?",
    ]),

  "the subject is carried across": (decompose) =>
    assertParts(
      decompose,
      'Each part is searched alone, where "she", "he" or "they" is nobody. Put in the first name of the earlier part.',
      ["Where does Priya work and what should she not eat?", "Where does Priya work", "what should Priya not eat?"],
      ["When did Tom meet Ann and where does he live?", "When did Tom meet Ann", "where does Tom live?"],
      ["Where is Calico based and what do they sell?", "Where is Calico based", "what do Calico sell?"],
      ["What is Zoë's job and when did she meet Tom?", "What is Zoë's job", "when did Zoë meet Tom?"],
      ["What did I give Ann and where does she live?", "What did I give Ann", "where does Ann live?"],
    ),

  "the latest subject is the one that is carried": (decompose) =>
    assertParts(
      decompose,
      "A part that has a name sets the subject for those that follow. One that has none passes it on.",
      ["Where is Ann and where is Tom and what does he eat?", "Where is Ann", "where is Tom", "what does Tom eat?"],
      [
        "Where is Ann and who am I meeting and what does she eat?",
        "Where is Ann",
        "who am I meeting",
        "what does Ann eat?",
      ],
      [
        "Where is Ann and when did she meet Tom and what does she eat?",
        "Where is Ann",
        "when did Ann meet Tom",
        "what does Ann eat?",
      ],
    ),

  "nothing else is replaced": (decompose) =>
    assertParts(
      decompose,
      "Replace only a whole pronoun, with a name from an earlier part, and not when its own part has a name before it.",
      ["Where is Ann and which shelf has the cheese?", "Where is Ann", "which shelf has the cheese?"],
      ["Who called and what did she want?", "Who called", "what did she want?"],
      ["Where is Ann and what did Tom say he wanted?", "Where is Ann", "what did Tom say he wanted?"],
      ["What does she eat and where is Tom?", "What does she eat", "where is Tom?"],
      ["What did Ann say she wanted?"],
    ),

  "any names and topics are treated alike"(decompose) {
    const later = fc.uniqueArray(fc.tuple(joint, clause), { selector: ([, { verb }]) => verb, maxLength: 5 });
    const property = fc.property(name, noun, later, (first, noun, later) => {
      let question = capitalised(`why did ${first} paint the ${noun}`);
      const parts = [question];
      let latest = first;
      for (const [joint, { opener, subject, verb, noun }] of later) {
        if (subject === capitalised(subject)) latest = subject;
        question += `${joint}${opener} did ${subject} ${verb} the ${noun}`;
        parts.push(`${opener} did ${latest} ${verb} the ${noun}`);
      }
      const advice = "Go by grammar. A name is any capitalised word, in any alphabet, that does not open its part.";
      assertParts(decompose, advice, [`${question}?`, ...parts.with(-1, `${parts.at(-1)}?`)]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  },
};
