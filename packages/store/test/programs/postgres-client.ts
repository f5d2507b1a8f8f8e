// Adds and recalls as one user until its input ends, and prints what became of each call.
import { openMemory } from "agent-memlab";
import { openPostgresStore } from "agent-memlab/postgres";

const [url, user] = process.argv.slice(2);
const embedder = { id: "lengths", embed: async (texts: readonly string[]) => texts.map((text) => [1, text.length]) };
const report = (error) => console.log(`error ${error.code}: ${error.message}`);

let running = true;
process.stdin.resume().on("end", () => {
  running = false;
});

const store = await openPostgresStore({ url });
const memory = await openMemory({ store, embedder });
for (let n = 0; running; n++) {
  try {
    await memory.add({ id: `m${n}`, text: `parcel ${n} belongs to ${user}`, session: "s" }, { user });
    console.log(`stored m${n}`);
    const { kept } = await memory.recall("Whose parcel is it?", { user, budget: 200 });
    for (const owner of new Set(kept.map((hit) => hit.memory.text.split(" ").at(-1)))) console.log(`saw ${owner}`);
  } catch (error) {
    report(error);
  }
  await new Promise((resolve) => setTimeout(resolve, 20));
}
await store.close();
