import { randomBytes } from "node:crypto";
import { type Store, validate } from "@agent-memlab/core";
import * as z from "zod";
import { capabilities } from "./capabilities.ts";
import { releaseClock } from "./clock.ts";
import { expectedMemories } from "./expected.ts";
import { expiry } from "./expiry.ts";
import { facts } from "./facts.ts";
import { factsAgreeWithModel } from "./facts-model.ts";
import { invariants } from "./invariants.ts";
import { keyed } from "./keyed.ts";
import { learntMarks } from "./learnt.ts";
import { ledgers } from "./ledgers.ts";
import { agreesWithModel } from "./model.ts";
import { searching } from "./searching.ts";
import { severalUsers } from "./several-users.ts";
import { sharing } from "./sharing.ts";
import { sharingFacts } from "./sharing-facts.ts";
import { CAPABILITIES, type Capability, type Suite } from "./suite.ts";
import { sweeping } from "./sweeping.ts";
import { vectors } from "./vectors.ts";
import { writing } from "./writing.ts";

type It = (title: string, body: () => Promise<void>) => unknown;

export type StoreContractOptions = {
  /** From node:test, Vitest, Jest or the like. The tests stop the clock, so they must run one at a time. */
  describe: (title: string, body: () => void) => unknown;
  it: It & { skip: It };
  /**
   * Opens the database of this name, which is empty at first. A name is lower-case letters, digits and `_`.
   * It comes more than once only to test sharing. The suite closes what it opens, and deletes nothing.
   */
  open: (name: string) => Store | Promise<Store>;
  /** What the store goes without. The tests that need any of it are skipped. */
  lacks?: readonly Capability[];
};

const PARTS: [title: string, register: (suite: Suite) => void, ...needs: Capability[]][] = [
  ["invariants", invariants],
  ["writing", writing],
  ["moving ledgers", ledgers, "ledgers"],
  ["searching", searching],
  ["vectors", vectors],
  ["random writes", agreesWithModel],
  ["reading several users", severalUsers],
  ["facts", facts, "facts"],
  ["expected", expectedMemories, "facts"],
  ["learnt", learntMarks, "facts"],
  ["keyed", keyed, "facts"],
  ["expiry", expiry, "expiry"],
  ["random facts", factsAgreeWithModel, "facts", "expiry"],
  ["sharing", sharing, "sharing"],
  ["sharing facts", sharingFacts, "sharing", "facts"],
  ["sweeping", sweeping, "sharing", "expiry"],
];

const isFunction = (value: unknown): boolean => typeof value === "function";

const optionsSchema = z.strictObject({
  describe: z.custom(isFunction, "must be your test runner's describe"),
  it: z.custom((it) => isFunction(it) && isFunction((it as { skip?: It }).skip), "must be your test runner's it"),
  open: z.custom(isFunction, "must be a function that opens your store"),
  lacks: z.array(z.enum(CAPABILITIES)).optional(),
});

/** Registers the tests that every store must pass, the built-in ones included. */
export function storeContract(options: StoreContractOptions): void {
  validate(optionsSchema, options, "options");
  const { describe, it, open, lacks = [] } = options;
  const opened: Promise<Store>[] = [];

  function database(): () => Promise<Store> {
    const name = `contract_${randomBytes(8).toString("hex")}`;
    return () => {
      const opening = Promise.resolve(open(name));
      opened.push(opening);
      return opening;
    };
  }

  /** A failure to close fails the test, but does not hide the test's own failure. */
  async function run(body: () => Promise<void>): Promise<void> {
    const [outcome] = await Promise.allSettled([body()]);
    releaseClock();
    const closings = await Promise.allSettled(opened.splice(0).map(async (store) => (await store).close()));
    for (const result of [outcome, ...closings]) if (result.status === "rejected") throw result.reason;
  }

  function suiteNeeding(needs: readonly Capability[]): Suite {
    const register = needs.some((need) => lacks.includes(need)) ? it.skip : it;
    return {
      test: (title, body) => void register(title, () => run(body)),
      testWith: (...more) => suiteNeeding([...needs, ...more]).test,
      fresh: () => database()(),
      database,
    };
  }

  describe("capabilities", () => capabilities(suiteNeeding([]), lacks));
  for (const [title, register, ...needs] of PARTS) describe(title, () => register(suiteNeeding(needs)));
}
