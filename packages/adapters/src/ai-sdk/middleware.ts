import { validate } from "@agent-memlab/core";
import { aiSdkPrompt } from "@agent-memlab/history";
import type { LanguageModelMiddleware } from "ai";
import { type ChatOptions, chatOptions, openChat } from "../chat.ts";

type WrapStream = NonNullable<LanguageModelMiddleware["wrapStream"]>;
type Call = Parameters<WrapStream>[0]["params"];
type Message = Call["prompt"][number];
type StreamPart = Awaited<ReturnType<WrapStream>>["stream"] extends ReadableStream<infer Part> ? Part : never;

/** The rest of what `prepare` takes comes with each call. `reserve` is the call's `maxOutputTokens` by default. */
export type MiddlewareOptions = ChatOptions<Message>;

/** Passes a stream on, and hands its text to `onReply` before the end is announced. A failed reply is no reply. */
function watchReply(onReply: (texts: string[]) => Promise<void>): TransformStream<StreamPart, StreamPart> {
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
  validate(chatOptions, options, "options");
  const chat = openChat(options, aiSdkPrompt);

  async function prepared(call: Call): Promise<Call> {
    const { prompt, tools = [], responseFormat, maxOutputTokens, abortSignal: signal } = call;
    const definitions = [...tools, ...(responseFormat?.type === "json" ? [responseFormat] : [])];
    await chat.record(prompt, signal);
    const turn = await chat.prepare(prompt, { tools: definitions, maxOutputTokens, signal });
    const ready = { ...call, prompt: turn.messages };
    return turn.blockBinding ? droppingStaleThinking(ready) : ready;
  }

  async function recordReply({ prompt }: Call, texts: string[]): Promise<void> {
    const reply = { role: "assistant", content: texts.map((text) => ({ type: "text", text })) };
    await chat.record([...prompt, reply]);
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
