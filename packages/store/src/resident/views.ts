import type { Scope } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";
import type { View } from "./view.ts";

/** A recall lists a few other scopes, which must not push out its own. */
const MOST_VIEWS = 6;

/** The views of a catalog that were used most recently. Clear it when the catalog changes. */
export class Views {
  readonly #byScope = new LRUCache<string, View>({ max: MOST_VIEWS });

  get bytes(): number {
    return [...this.#byScope.values()].reduce((sum, view) => sum + view.bytes, 0);
  }

  of(scope: Scope, make: () => View): View {
    // JSON writes every infinity as null.
    const key = `${scope.asOf} ${JSON.stringify(scope)}`;
    const known = this.#byScope.get(key);
    const view = known?.isValidAt(Date.now()) ? known : make();
    this.#byScope.set(key, view);
    return view;
  }

  clear(): void {
    this.#byScope.clear();
  }
}
