import { openSqliteStore } from "../../src/index.ts";

try {
  await (await openSqliteStore({ path: process.argv[2] })).close();
  console.log("opened");
} catch (error) {
  console.log(`${error.code}: ${error.message}`);
}
