import { MemlabError, validate } from "@agent-memlab/core";
import { langchainMessages } from "@agent-memlab/history";
import { type AgentMiddleware, AIMessage, BaseMessage, createMiddleware, HumanMessage, type Runtime } from "langchain";
import { type ChatAdapter, type ChatOptions, chatOptions, openChat } from "../chat.ts";

/** The rest of what `prepare` takes comes with each call of the model. */
export type MiddlewareOptions = Omit<ChatOptions<BaseMessage>, "session"> & {
  /** The invocation's `thread_id` by default. */
  session?: string;
};

const middlewareOptions = chatOptions.partial({ session: true });

function chatFor(
  options: MiddlewareOptions,
  { configurable }: Pick<Runtime, "configurable">,
): ChatAdapter<BaseMessage> {
  validate(middlewareOptions, options, "options");
  const session = options.session ?? configurable?.thread_id?.toString();
  if (session) return openChat({ ...options, session }, langchainMessages);
  const advice = "Give it, or invoke the agent with { configurable: { thread_id } }";
  throw new MemlabError("INVALID_INPUT", `options.session is missing. ${advice}.`, { field: "options.session" });
}

/** Nobody said what `summarizationMiddleware` wrote. */
const spoken = (messages: readonly BaseMessage[]): BaseMessage[] =>
  messages.filter((message) => message.additional_kwargs?.lc_source !== "summarization");

/** With structured output, the handler returns several messages in place of one. */
function repliesIn(response: AIMessage | { messages?: BaseMessage[] }): BaseMessage[] {
  return AIMessage.isInstance(response) ? [response] : (response.messages ?? []);
}

/** `toolStrategy` and `providerStrategy` wrap a schema. */
const schemasIn = (responseFormat: unknown): unknown[] =>
  [responseFormat ?? []].flat().map((format) => (format as { schema?: unknown }).schema ?? format);

/** `summaryEvict`'s summary is a plain object, and later middleware expects a class. */
const asInstance = (message: BaseMessage | { content: string }): BaseMessage =>
  BaseMessage.isInstance(message) ? message : new HumanMessage(message.content);

/**
 * For LangChain's `createAgent`: prepares the messages of every step, and records what is said. The agent's state is
 * left as it is. A function gives the options for each invocation.
 */
export function memoryMiddleware<Context = unknown>(
  options: MiddlewareOptions | ((runtime: Runtime<Context>) => MiddlewareOptions | Promise<MiddlewareOptions>),
): AgentMiddleware {
  if (typeof options !== "function") validate(middlewareOptions, options, "options");

  return createMiddleware({
    name: "memlab",
    async wrapModelCall(request, handler) {
      const { messages, systemMessage, tools, responseFormat, runtime } = request;
      const given = typeof options === "function" ? await options(runtime as Runtime<Context>) : options;
      const chat = chatFor(given, runtime);
      await chat.record(spoken(messages), runtime.signal);
      const turn = await chat.prepare(messages, {
        system: systemMessage.text === "" ? undefined : systemMessage.content,
        tools: [...tools, ...schemasIn(responseFormat)],
        signal: runtime.signal,
      });
      const response = await handler({ ...request, messages: turn.messages.map(asInstance) });
      await chat.record(spoken([...messages, ...repliesIn(response)]));
      return response;
    },
  });
}
