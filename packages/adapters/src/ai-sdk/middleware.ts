import { memoise, validate } from "@agent-memlab/core";
import { aiSdkPrompt as format } from "@agent-memlab/history";
import {
  type Memlab,
  type PreparedTurn,
  type PrepareOptions,
  prepareOptions,
  type TurnState,
} from "@agent-memlab/pipeline";
import type { LanguageModelMiddleware } from "ai";
import { LRUCache } from "lru-cache";
import * as z from "zod";

type WrapStream = NonNullable<LanguageModelMiddleware["wrapStream"]>;
type Call = Parameters<WrapStream>[0]["params"];
type Message = Call["prompt"][number];
type Chunk = Awaited<ReturnType<WrapStream>>["stream"] extends ReadableStream<infer Part> ? Part : never;

/** The rest of what `prepare` takes comes with each call. `reserve` is the call's `maxOutputTokens` by default. */
export type MiddlewareOptions = Omit<PrepareOptions<Message>, "format" | "system" | "tools" | "state" | "signal"> & {
  memory: Memlab;
  /** Sees what is about to be sent at each step. */
  onPrepare?: (turn: PreparedTurn<Message>) => void;
};

const middlewareOptions = prepareOptions
  .omit({ format: true, system: true, tools: true, state: true, signal: true })
  .extend({
    memory: z.custom((it) => typeof (it as Memlab | undefined)?.prepare === "function", "must be open. Await it first"),
    onPrepare: z.custom((it) => typeof it === "function", "must be a function").optional(),
  });

/** A server makes a middleware for each request, so the states of recent chats are kept beside the memory. */
const statesOf = memoise((_memory: Memlab) => new LRUCache<string, TurnState>({ max: 1000 }));

/** Passes a stream on, and hands its text to `onReply` before the end is announced. A failed reply is no reply. */
function watchReply(onReply: (texts: string[]) => Promise<void>): TransformStream<Chunk, Chunk> {
  const texts: string[] = [];
  const places = new Map<string, number>();
  let failed = false;
  return new TransformStream({
    async transform(chunk, controller) {
      if (chunk.type === "text-start") places.set(chunk.id, texts.push("") - 1);
      else if (chunk.type === "text-delta" && places.has(chunk.id)) texts[places.get(chunk.id)!] += chunk.delta;
      else if (chunk.type === "error") failed = true;
      else if (chunk.type === "finish" && !failed && chunk.finishReason.unified !== "error") await onReply(texts);
      controller.enqueue(chunk);
    },
  });
}

/** Has Claude drop the thinking that it would refuse, unless the caller has said what to do with it. */
function droppingStaleThinking(call: Call): Call {
  const { anthropic } = call.providerOptions ?? {};
  const thinking = { blockBinding: { prefixMismatchBehavior: "drop_block" }, ...(anthropic?.thinking as object) };
  return { ...call, providerOptions: { ...call.providerOptions, anthropic: { ...anthropic, thinking } } };
}

/** For the AI SDK's `wrapLanguageModel`: prepares the prompt of every step, and records what is said. */
export function memoryMiddleware(options: MiddlewareOptions): LanguageModelMiddleware {
  validate(middlewareOptions, options, "options");
  const { memory, onPrepare, ...settings } = options;
  const { user, session, keywordFallback } = settings;
  const states = statesOf(memory);
  const chat = JSON.stringify([user, session]);

  async function prepared(call: Call): Promise<Call> {
    const { prompt, tools, responseFormat, maxOutputTokens, abortSignal: signal } = call;
    // First, so that what leaves the window of a chat that is new to memlab can be recalled at once.
    await memory.record(prompt, { user, session, format, keywordFallback, signal });
    const last = states.get(chat);
    // The same question asked again is a new turn, and the store may have changed since.
    const isNewTurn = prompt.at(-1)?.role === "user";
    const state = isNewTurn && last?.recalled ? { ...last, recalled: { ...last.recalled, turn: "" } } : last;
    const definitions = [...(tools ?? []), ...(responseFormat?.type === "json" ? [responseFormat] : [])];
    const turn = await memory.prepare(prompt, {
      ...settings,
      format,
      tools: definitions.length > 0 ? definitions : undefined,
      reserve: settings.reserve ?? maxOutputTokens,
      state,
      signal,
    });
    states.set(chat, turn.state);
    onPrepare?.(turn);
    const ready = { ...call, prompt: turn.messages };
    return turn.blockBinding ? droppingStaleThinking(ready) : ready;
  }

  async function recordReply({ prompt }: Call, texts: string[]): Promise<void> {
    const reply = { role: "assistant", content: texts.map((text) => ({ type: "text", text })) };
    await memory.record([...prompt, reply], { user, session, format, keywordFallback });
  }

  // Not `transformParams`, after which only the packed prompt is in sight, and `record` needs the whole one.
  return {
    specificationVersion: "v3",
    async wrapGenerate({ model, params }) {
      const result = await model.doGenerate(await prepared(params));
      const texts = result.content.flatMap((part) => (part.type === "text" ? [part.text] : []));
      if (result.finishReason.unified !== "error") await recordReply(params, texts);
      return result;
    },
    async wrapStream({ model, params }) {
      const result = await model.doStream(await prepared(params));
      return { ...result, stream: result.stream.pipeThrough(watchReply((texts) => recordReply(params, texts))) };
    },
  };
}
