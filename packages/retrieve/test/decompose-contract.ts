import assert from "node:assert/strict";
import type { Contract } from "../../core/test/contract.ts";

export const decomposeContract: Contract<(question: string) => string[]> = {
  "a question is cut where another begins"(decompose) {
    const advice = 'Cut at an "and" that a question word follows. Drop the "and", and any comma before it.';
    const jobAndBoat = decompose("What is Ann's job and when did Tom sell the boat?");
    assert.deepEqual(jobAndBoat, ["What is Ann's job", "when did Tom sell the boat?"], advice);
    assert.deepEqual(decompose("Who called, and why did Ann leave?"), ["Who called", "why did Ann leave?"], advice);
  },

  'an "and" inside one question is left alone'(decompose) {
    for (const question of [
      "Who were Bonnie and Clyde?",
      "Where did I put the salt and pepper?",
      "What happened between May and June?",
    ]) {
      assert.deepEqual(decompose(question), [question], 'Look at what follows the "and". It begins no question here.');
    }
  },

  "a question word alone is not a question"(decompose) {
    for (const question of ["When and where did Ann meet Tom?", "Why did Tom leave the band, and when?"]) {
      assert.deepEqual(decompose(question), [question], "A part of one word has nothing to search for. Do not cut.");
    }
  },

  "the subject is carried across"(decompose) {
    assert.deepEqual(
      decompose("Where does Priya work and what should she not eat?"),
      ["Where does Priya work", "what should Priya not eat?"],
      'Each part is searched alone, where "she" is nobody. Put in the name from the earlier part.',
    );
  },
};
