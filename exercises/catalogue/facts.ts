import { boundToSources } from "agent-memlab/store";
import { checkClaims, isSpokenByPerson, turnOf } from "../../packages/extract/src/index.ts";
import { factsContract } from "../contracts/facts.ts";
import { exercise } from "../exercise.ts";
import type { Fact } from "../stubs/facts.ts";

export default exercise({
  task: "Keep only the facts that their sources bear out",
  contract: factsContract,
  real: (claims, turns) => {
    const memories = turns.map((turn) => ({ ...turn, storedAt: turn.at }));
    // memlab never shows a model the assistant's turns, so no claim can name one.
    const unseen = memories.flatMap((memory, index) => (isSpokenByPerson(memory) ? [] : index + 1));
    const { facts } = checkClaims(
      claims.filter(({ turn }) => !unseen.includes(turn)),
      memories.map((memory) => turnOf(memory)),
      { keyed: [], withdrawn: {} },
    );
    // In memlab it is the store that gives a fact its source's expiry.
    return facts.map((fact) => {
      const bound = boundToSources({ ...fact, storedAt: fact.at }, (id) => memories.find((turn) => turn.id === id));
      return { ...fact, expiresAt: bound?.expiresAt } as Fact;
    });
  },
  source: "extract/src/check.ts",
  hints: [
    "Loop over the claims, sorted by turn, and `continue` past each one that breaks a rule. Do the quote first: the other rules are a line or two each.",
    "Find a quote as you would find a substring, but in two lists from `wordsOf`. When every word matches from some start, slice the turn from the `from` of the first to the `to` of the last. An empty list matches anywhere, so refuse it.",
    "`wordsOf` lowers the case, so test for a capital on `text.slice(from)`, with /^\\p{Lu}/u. Look each name and number up in a Set of the turn's words: `includes` on its text would find 3 in 34.",
    "For a repeat, look only at `facts.findLast((fact) => fact.key === key)`, since someone may move back to an old home. `JSON.stringify([turn.id, key, text])` will do for an id.",
  ],
});
