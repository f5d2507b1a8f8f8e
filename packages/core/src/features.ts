import { MemlabError } from "./error.ts";
import type { Feature, Store } from "./store.ts";

export const supports = (store: Store, feature: Feature): boolean => store.supports?.includes(feature) === true;

/** A store written before a feature existed would drop its fields without a word. */
export function requireFeature(store: Store, feature: Feature, wantedBy: string): void {
  if (supports(store, feature)) return;
  const message = `${wantedBy} needs a store that supports "${feature}", as SQLite and Postgres do. Nothing was stored.`;
  throw new MemlabError("STORE_UNSUPPORTED", message);
}
