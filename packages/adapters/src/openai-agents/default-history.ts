// memlab stores what was said, and not tool calls or reasoning. So a session's items are kept in the process, and made
// again from its recorded turns whenever those are not as this process left them: after a restart, a turn that another
// process served, or a `forget`.
import { digest, type Memory, memoise } from "@agent-memlab/core";
import type { Memlab } from "@agent-memlab/pipeline";
import { type AgentInputItem as Item, MemorySession, type RunContextAwareSession } from "@openai/agents";
import { LRUCache } from "lru-cache";
import { chatKey } from "../chat.ts";
import { recordedTurns, type SessionScope } from "./recorded-turns.ts";

/** Any session. One that does not ask for the run's context ignores it. */
type Items = Omit<RunContextAwareSession, "acceptsRunContext">;

/** Where a session's items are. Whatever changes them or their memories goes through `change`. */
export type ItemStore = {
  read(): Promise<Items>;
  change<T>(apply: (items: Items) => Promise<T>): Promise<T>;
};

type Kept = { items: Items; fingerprint: string };

const keptBy = memoise((_memory: Memlab) => new LRUCache<string, Kept>({ max: 200 }));

const fingerprintOf = (turns: readonly Memory[]): string =>
  digest(JSON.stringify(turns.map(({ id, text }) => [id, text])));

const itemOf = ({ speaker, text }: Memory): Item =>
  speaker === "assistant"
    ? { type: "message", role: "assistant", status: "completed", content: [{ type: "output_text", text }] }
    : { type: "message", role: "user", content: text };

export function defaultHistory(scope: SessionScope): ItemStore {
  const [recent, key] = [keptBy(scope.memory), chatKey(scope)];

  async function current(): Promise<Kept> {
    const turns = await recordedTurns(scope);
    const [kept, fingerprint] = [recent.get(key), fingerprintOf(turns)];
    if (kept?.fingerprint === fingerprint) return kept;
    const rebuilt = { items: new MemorySession({ initialItems: turns.map(itemOf) }), fingerprint };
    recent.set(key, rebuilt);
    return rebuilt;
  }

  return {
    read: async () => (await current()).items,
    async change(apply) {
      const kept = await current();
      const result = await apply(kept.items);
      kept.fingerprint = fingerprintOf(await recordedTurns(scope));
      return result;
    },
  };
}
