// Stores a memory that expires at the given moment, and ends without closing the store.
import { openPostgresStore } from "../../src/postgres/store.ts";
import { openSqliteStore } from "../../src/sqlite/store.ts";

const [place, expiresAt] = process.argv.slice(2);
const store = await (place.includes("://") ? openPostgresStore({ url: place }) : openSqliteStore({ path: place }));
await store.write("u", { put: [{ id: "brief", text: "the door code", expiresAt }] });
console.log("stored");
