import { describe } from "vitest";
import { expectedMemories } from "./contract/expected.ts";
import { expiry } from "./contract/expiry.ts";
import { facts } from "./contract/facts.ts";
import { factsAgreeWithModel } from "./contract/facts-model.ts";
import { invariants } from "./contract/invariants.ts";
import { keyed } from "./contract/keyed.ts";
import { learntMarks } from "./contract/learnt.ts";
import { ledgers } from "./contract/ledgers.ts";
import { agreesWithModel } from "./contract/model.ts";
import { searching } from "./contract/searching.ts";
import { severalUsers } from "./contract/several-users.ts";
import { sharing } from "./contract/sharing.ts";
import { sharingFacts } from "./contract/sharing-facts.ts";
import { sweeping } from "./contract/sweeping.ts";
import { vectors } from "./contract/vectors.ts";
import { writing } from "./contract/writing.ts";
import { type Backend, openSqlite, tempPath } from "./support/helpers.ts";
import { openPostgres, postgresSetting, usePostgres } from "./support/postgres.ts";

/** The parts that open one database several times. */
const SHARED = [sharing, sharingFacts, sweeping];

function contract(backend: Backend) {
  const fresh = async () => (await backend())();
  for (const part of [invariants, writing, ledgers, searching, vectors, agreesWithModel]) part(fresh);
  for (const part of [facts, expiry, expectedMemories, learntMarks, keyed, severalUsers, factsAgreeWithModel])
    part(fresh);
}

describe("SQLite in a file", () => {
  const backend: Backend = async () => {
    const path = tempPath();
    return () => openSqlite(path);
  };
  contract(backend);
  for (const part of SHARED) part(backend);
});

// Nobody else can open a database in memory, so there is no sharing to test.
describe("SQLite in memory", () => contract(async () => () => openSqlite(":memory:")));

const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the store's contract on Postgres");

describe.skipIf(!server)("Postgres", () => {
  const newSchema = usePostgres(server!);
  const backend: Backend = async () => {
    const url = await newSchema();
    return () => openPostgres(url);
  };
  contract(backend);
  for (const part of SHARED) part(backend);
});
