import { supports } from "@agent-memlab/core";
import { assertSame } from "./assertions.ts";
import type { Capability, Suite } from "./suite.ts";

export function capabilities({ test, fresh }: Suite, lacks: readonly Capability[]): void {
  // memlab uses whatever a store offers, so nothing that it offers may go untested.
  test("`lacks` names just what the store does not offer", async () => {
    const store = await fresh();
    const offered = {
      expiry: supports(store, "expiry"),
      facts: supports(store, "facts"),
      forgetKeys: Boolean(store.forgetKeys),
      ledgers: Boolean(store.ledgers || store.putLedger),
    };
    const missing = Object.entries(offered).flatMap(([name, isOffered]) => (isOffered ? [] : name));
    const declared = Object.keys(offered).filter((name) => lacks.includes(name as Capability));
    assertSame(
      declared,
      missing,
      `The store lacks [${missing.join(", ")}], and \`lacks\` says [${declared.join(", ")}].`,
    );
  });
}
