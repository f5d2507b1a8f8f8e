// What every framework's adapter does with a chat. An adapter only finds the messages and hands them back.
import { functionSchema, memoise } from "@agent-memlab/core";
import type { Format } from "@agent-memlab/history";
import {
  type Memlab,
  type PreparedTurn,
  type PrepareOptions,
  prepareOptions,
  type TurnState,
} from "@agent-memlab/pipeline";
import { LRUCache } from "lru-cache";
import * as z from "zod";

/** The rest of what `prepare` takes comes from the framework, with each call of the model. */
export type ChatOptions<M> = Omit<PrepareOptions<M>, "format" | "system" | "tools" | "state" | "signal"> & {
  memory: Memlab;
  /** Sees what is about to be sent at each step. */
  onPrepare?: (turn: PreparedTurn<M>) => void;
};

export const chatOptions = prepareOptions
  .omit({ format: true, system: true, tools: true, state: true, signal: true })
  .extend({
    memory: z.custom((it) => typeof (it as Memlab | undefined)?.prepare === "function", "must be open. Await it first"),
    onPrepare: functionSchema().optional(),
  });

/** What goes to the model beside the messages. `maxOutputTokens` is reserved unless the options have a `reserve`. */
export type ModelCall = { system?: unknown; tools: unknown[]; maxOutputTokens?: number; signal?: AbortSignal };

export type ChatAdapter<M> = {
  record(messages: readonly object[], signal?: AbortSignal): Promise<void>;
  /** Call it after `record`, so that what leaves the window of a chat that is new to memlab can be recalled at once. */
  prepare(messages: readonly M[], call: ModelCall): Promise<PreparedTurn<M>>;
};

export const chatKey = ({ user, session }: { user: string; session: string }): string =>
  JSON.stringify([user, session]);

/** A server makes an adapter for each request, so the states of recent chats are kept beside the memory. */
const statesOf = memoise((_memory: Memlab) => new LRUCache<string, TurnState>({ max: 1000 }));

/** The options must have passed `chatOptions`. */
export function openChat<M extends object>(options: ChatOptions<M>, format: Format): ChatAdapter<M> {
  const { memory, onPrepare, ...settings } = options;
  const { user, session, now, at = now, metadata, expiresAt, toolResults, timeZone, keywordFallback } = settings;
  const recording = { user, session, format, at, metadata, expiresAt, toolResults, timeZone, keywordFallback };
  const [states, key] = [statesOf(memory), chatKey(settings)];

  return {
    async record(messages, signal) {
      await memory.record(messages, { ...recording, signal });
    },

    async prepare(messages, { system, tools, maxOutputTokens, signal }) {
      const [last, latest] = [states.get(key), messages.at(-1)];
      // The same question asked again is a new turn, and the store may have changed since.
      const isNewTurn = latest !== undefined && format.read(latest)?.role === "human";
      const state = isNewTurn && last?.recalled ? { ...last, recalled: { ...last.recalled, turn: "" } } : last;
      const turn = await memory.prepare(messages, {
        ...settings,
        format,
        system,
        tools: tools.length > 0 ? tools : undefined,
        reserve: settings.reserve ?? maxOutputTokens,
        state,
        signal,
      });
      states.set(key, turn.state);
      onPrepare?.(turn);
      return turn;
    },
  };
}
