// Prints an invented ChatGPT export of the given size in megabytes, for measuring the memory that an import takes.
// Most of the bytes are tool output, which is parsed and then skipped.
import { once } from "node:events";

const TURNS = 20;
const SEARCH_RESULT = 'A page about "gardens",\nfound by a search. '.repeat(450);

function conversation(id: number) {
  const nodes = Array.from({ length: 3 * TURNS }, (_, step) => {
    const role = ["user", "tool", "assistant"][step % 3];
    const words = role === "tool" ? SEARCH_RESULT : `Bed ${id} has ${step} tulips in it this spring. `.repeat(8);
    const message = { author: { role }, create_time: 1.7e9 + step, content: { content_type: "text", parts: [words] } };
    return [`n${step}`, { parent: `n${step - 1}`, message }];
  });
  return { id: `c${id}`, current_node: nodes.at(-1)![0], mapping: Object.fromEntries(nodes) };
}

for (let id = 0, left = Number(process.argv[2]) * 1e6; left > 0; id++) {
  const json = (id === 0 ? "[" : ",") + JSON.stringify(conversation(id));
  left -= json.length;
  if (!process.stdout.write(json)) await once(process.stdout, "drain");
}
process.stdout.write("]");
