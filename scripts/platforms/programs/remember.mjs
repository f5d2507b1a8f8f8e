import assert from "node:assert/strict";
import { openMemory } from "agent-memlab";

const SAID = ["I joined Calico Systems", "We adopted a greyhound last spring", "The boiler needs a new valve"];

/** Opens, adds, recalls and closes. The default question shares no word with its answer, so it takes the model. */
export async function remember(options, question = "Which breed is the dog?") {
  const memory = await openMemory(options);
  try {
    const said = SAID.map((text) => ({ text, session: text }));
    await memory.add(said, { user: "priya" });
    const { text, kept } = await memory.recall(question, { user: "priya", budget: 200 });
    assert.match(kept[0].memory.text, /greyhound/);
    return text;
  } finally {
    await memory.close();
  }
}
