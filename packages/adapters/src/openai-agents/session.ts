import { validate } from "@agent-memlab/core";
import { openaiAgents, spokenTurns } from "@agent-memlab/history";
import type { CallModelInputFilter, AgentInputItem as Item, RunContextAwareSession, Session } from "@openai/agents";
import * as z from "zod";
import { type ChatOptions, chatOptions, openChat } from "../chat.ts";
import { defaultHistory, type ItemStore } from "./default-history.ts";
import { modelCallOf } from "./model-call.ts";
import { forgetLast, isQuestion, recordAdded, recordedTurns, withoutIds } from "./recorded-turns.ts";
import { trackRewrites } from "./rewrites.ts";

/** The rest of what `prepare` takes comes from the agent. `reserve` is its `maxTokens` by default. */
export type SessionOptions = ChatOptions<Item> & {
  /** A session of your own, to keep the items in. Without one, only what was said outlasts the process. */
  history?: Session;
};

export type MemlabSession = Session & {
  /** For `run`. A session alone is never shown the question or the tool steps, so it cannot recall or keep a budget. */
  readonly runOptions: { session: Session; callModelInputFilter: CallModelInputFilter };
};

const sessionOptions = chatOptions.extend({
  history: z
    .custom((it) => typeof (it as Session | undefined)?.getItems === "function", "must be a Session")
    .optional(),
});

const NO_FILTER =
  "memlab: this run had no budget and recalled nothing. Pass session.runOptions to run(), in place of { session }.";

/** A `Session` for `@openai/agents` that records what is said. Its `runOptions` prepare the input of every step. */
export function memorySession(options: SessionOptions): MemlabSession {
  validate(sessionOptions, options, "options");
  const { history: own, ...settings } = options;
  const { memory, user, session: id } = settings;
  const chat = openChat(settings, openaiAgents);
  const history: ItemStore = own ? { read: async () => own, change: (apply) => apply(own) } : defaultHistory(settings);
  const rewrites = trackRewrites();
  /** How many items the latest run began with. */
  let loaded = 0;
  /** The input of the latest run, once it has been through the filter. */
  let runInput: Item[] | undefined;

  /** A long input, or a history that is new to memlab, may lose items before the runner adds any. */
  async function recordAhead(input: readonly Item[]): Promise<void> {
    runInput = structuredClone(input.slice(loaded));
    const unrecorded = own && (await recordedTurns(settings)).length === 0 ? input : runInput;
    if (unrecorded.length > 1) await history.change(() => chat.record(withoutIds(unrecorded)));
  }

  const callModelInputFilter: CallModelInputFilter = async (args) => {
    const { input } = args.modelData;
    if (isQuestion(input.at(-1))) await recordAhead(input);
    runInput ??= [];
    const turn = await chat.prepare(input, await modelCallOf(args));
    return { ...args.modelData, input: rewrites.apply(input, turn) };
  };

  const session: RunContextAwareSession & Pick<MemlabSession, "runOptions"> = {
    // Only the runner passes a context, which tells its calls from the application's.
    acceptsRunContext: true,
    get runOptions() {
      return { session, callModelInputFilter };
    },
    getSessionId: async () => id,

    async getItems(limit, context) {
      const items = await (await history.read()).getItems(limit, context);
      if (context) loaded = items.length;
      return items;
    },

    async addItems(sent, context) {
      // An item that cannot be read would fail every later run, so it is refused before it is kept.
      spokenTurns(sent, openaiAgents);
      const added = rewrites.undo(sent);
      if (context && !runInput && added.some(isQuestion)) console.warn(NO_FILTER);
      await history.change(async (items) => {
        const earlier = await items.getItems(undefined, context);
        await items.addItems(added, context);
        await recordAdded(chat, earlier, added);
      });
    },

    // Without this the runner would clear the session, and with it the memories.
    replaceHistoryWithCompaction: (sent, context) =>
      history.change(async (items) => {
        const kept = rewrites.undo(sent);
        if (items.replaceHistoryWithCompaction) await items.replaceHistoryWithCompaction(kept, context);
        else {
          await items.clearSession(context);
          await items.addItems(kept, context);
        }
        // The compaction stands for the run's question too, so that is never added.
        await recordAdded(chat, [], [...(runInput?.splice(0) ?? []), ...kept]);
      }),

    popItem: (context) =>
      history.change(async (items) => {
        await forgetLast(settings, await items.getItems(undefined, context));
        return items.popItem(context);
      }),

    clearSession: (context) =>
      history.change(async (items) => {
        await memory.forget({ user, session: id });
        await items.clearSession(context);
      }),

    prepareHistoryItemForModelInput: own?.prepareHistoryItemForModelInput?.bind(own),
    prepareHistoryItemsForPersistenceComparison: own?.prepareHistoryItemsForPersistenceComparison?.bind(own),
    preserveReasoningItemIdsForPersistence: own?.preserveReasoningItemIdsForPersistence?.bind(own),
  };
  return session;
}
