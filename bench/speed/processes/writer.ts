// Another process on the same file. It adds each memory that it is sent, and answers when that is done.
import { type NewMemory, openMemory } from "agent-memlab";

const [path, user] = process.argv.slice(2);
const opening = openMemory({ path });
process.on("message", async (memory: NewMemory) => process.send!(await (await opening).add(memory, { user: user! })));
