import { openPostgresStore } from "agent-memlab/postgres";

await openPostgresStore({ url: process.argv[2] }).catch((error) => console.log(`${error.code}: ${error.message}`));
