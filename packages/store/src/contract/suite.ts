import type { Store } from "@agent-memlab/core";

/** What a store may go without. `sharing` is that of one database between several open stores. */
export const CAPABILITIES = ["expiry", "facts", "forgetKeys", "ledgers", "sharing"] as const;

export type Capability = (typeof CAPABILITIES)[number];

type Test = (title: string, body: () => Promise<void>) => void;

/** What each part of the contract is given. Stores are closed, and the clock is released, when a test ends. */
export type Suite = {
  test: Test;
  /** For a test that needs more than the rest of its part. */
  testWith(...needs: Capability[]): Test;
  /** Opens an empty store. */
  fresh(): Promise<Store>;
  /** A way to open one new database any number of times. */
  database(): () => Promise<Store>;
};
