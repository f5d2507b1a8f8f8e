import { mergeTurns } from "@agent-memlab/core";
import { expect, test } from "vitest";
import { align } from "../../src/chat/alignment/align.ts";
import { Settled } from "../../src/chat/alignment/settled.ts";
import { TurnTree } from "../../src/chat/alignment/tree.ts";
import { App } from "./app.ts";

const CHATS = Number(process.env.MEMLAB_TEST_CHATS ?? 400);
const ACTIONS = ["say", "say", "say", "say", "regenerate", "edit", "clear", "openTab"];

class NothingSettled extends Settled {
  extend() {}
}

const saidOf = ({ role, content, id }) => ({ marks: [role[0] + content], id });

const outcomeOf = (tree, { path, added, replaced }) =>
  JSON.stringify([path, [...added], [...replaced], tree.changes()]);

/** The histories that an application passes, some with a message's words or id changed for good. */
function* historiesOf(app) {
  for (let step = 0; step < 20; step++) {
    for (const tab of app[app.pick(ACTIONS)](app.pick(app.tabs))) {
      const [place, field] = [app.upTo(tab.length - 1), app.pick(["id", "content"])];
      if (app.chance(0.1)) tab[place] = { ...tab[place], [field]: app.pick(tab)[field] };
      yield app.windowOf(tab).map((message) => saidOf(app.habits.ids ? message : { ...message, id: undefined }));
    }
  }
}

test(
  "a tree that is kept, with what is settled in it, aligns as a new one does",
  () => {
    let skipped = 0;
    for (let seed = 1; seed <= CHATS; seed++) {
      const app = new App(seed);
      app.habits.whole ||= app.chance(0.7);
      app.habits.ids ||= app.chance(0.4);
      const [kept, settled] = [new TurnTree(), new Settled()];
      let [stored, last] = [[], []];
      for (const history of historiesOf(app)) {
        const fresh = new TurnTree(stored);
        const expected = outcomeOf(fresh, align(fresh, history, new NothingSettled()));
        // The others go to another process.
        if (app.chance(0.6)) {
          const differsAt = last.findIndex((said, i) => JSON.stringify(said) !== JSON.stringify(history[i]));
          if (differsAt >= 0) settled.truncate(differsAt);
          kept.merge(stored);
          const alignment = align(kept, history, settled);
          expect(outcomeOf(kept, alignment), `chat ${seed}`).toBe(expected);
          kept.revert();
          skipped += alignment.firstUnsettled;
          last = history;
        }
        // As `prepare` does, some calls store nothing.
        if (app.chance(0.8)) stored = mergeTurns([stored, fresh.changes()]);
      }
    }
    expect(skipped).toBeGreaterThan(10 * CHATS);
  },
  60_000 + 20 * CHATS,
);
