// Writes batches of three for ever, and prints the name of each one that the store has acknowledged.
import { writeSync } from "node:fs";
import { openSqliteStore } from "../../src/index.ts";

const [path, name] = process.argv.slice(2);
try {
  const store = await openSqliteStore({ path });
  for (let n = 0; ; n++) {
    const batch = `${name}x${n}`;
    const put = [0, 1, 2].map((i) => ({ id: `${batch}/${i}`, text: `note ${"word ".repeat(200)}`, session: batch }));
    await store.write("shared", { put });
    writeSync(1, `${batch}\n`);
    await store.list({ user: "shared" }, { limit: 1 });
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
} catch (error) {
  writeSync(1, `error ${error.code}: ${error.message}\n`);
}
