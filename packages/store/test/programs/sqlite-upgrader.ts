// Opens a file, and is killed in the middle of the first transaction that follows some progress.
import { openSqliteStore } from "../../src/index.ts";

await openSqliteStore({
  path: process.argv[2],
  onUpgrade(done) {
    if (done > 0) setTimeout(() => process.kill(process.pid, "SIGKILL"), 10);
  },
});
