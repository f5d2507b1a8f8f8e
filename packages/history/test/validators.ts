// Each provider's rules, written from its wire format alone. Nothing here imports the packer.

const list = (content) => (Array.isArray(content) ? content : []);
const ofType = (message, type) => list(message?.content).filter((part) => part.type === type);
const same = (a, b) => JSON.stringify(a.toSorted()) === JSON.stringify(b.toSorted());

/** For the formats that answer an assistant message in the `tool` messages after it. */
function* toolMessageFaults(messages, callsOf, resultsOf) {
  let waiting = [];
  for (const message of [...messages, { role: "end" }]) {
    if (message.role !== "tool") {
      if (waiting.length > 0) yield `no result for ${waiting}`;
      waiting = callsOf(message);
    } else {
      for (const id of resultsOf(message)) {
        if (!waiting.includes(id)) yield `result ${id} answers nothing`;
        waiting = waiting.filter((other) => other !== id);
      }
    }
  }
}

const RULES = {
  *openaiChat(messages) {
    const callsOf = (message) => message.tool_calls?.map(({ id }) => id) ?? [];
    yield* toolMessageFaults(messages, callsOf, (message) => [message.tool_call_id]);
    for (const message of messages) {
      if (message.tool_calls?.length === 0) yield "an empty list of calls";
      if (message.content === null && !message.tool_calls) yield "null content without calls";
    }
  },

  *openaiResponses(items) {
    const has = (some, type, id) => some.some((item) => item.type === type && item.call_id === id);
    for (const [i, { type, call_id }] of items.entries()) {
      const next = items[i + 1];
      if (type === "reasoning" && next?.role !== "assistant" && next?.type !== "function_call") yield "lone reasoning";
      if (type === "function_call" && !has(items.slice(i), "function_call_output", call_id)) yield "no output";
      if (type === "function_call_output" && !has(items.slice(0, i), "function_call", call_id)) yield "no call";
    }
  },

  *anthropicMessages(messages) {
    if (messages[0].role !== "user") yield "opens on the assistant";
    for (let i = 0; i <= messages.length; i++) {
      const calls = ofType(messages[i - 1], "tool_use").map(({ id }) => id);
      const results = ofType(messages[i], "tool_result").map((block) => block.tool_use_id);
      if (!same(calls, results)) yield `calls ${calls} are followed by results ${results}`;
      const leading = list(messages[i]?.content).slice(0, results.length);
      if (leading.some(({ type }) => type !== "tool_result")) yield "text before a result";
    }
    for (const [i, { role, content }] of messages.entries()) {
      if (!["user", "assistant", "system"].includes(role)) yield `the role ${role}`;
      if (role === "system" && messages[i - 1]?.role === "assistant") yield "a system message after the assistant";
      if (Array.isArray(content) && content.every(({ type }) => type === "thinking")) yield "nothing but thinking";
    }
    if (JSON.stringify(messages).split('"cache_control"').length > 5) yield "more than four cache markers";
  },

  *geminiContents(contents) {
    const names = (content, field) => content?.parts.flatMap((part) => part[field]?.name ?? []) ?? [];
    if (contents[0].role !== "user" || contents.at(-1).role !== "user") yield "opens or ends on the model";
    for (let i = 0; i <= contents.length; i++) {
      if (!same(names(contents[i - 1], "functionCall"), names(contents[i], "functionResponse"))) yield "unpaired";
      if (names(contents[i], "functionCall").length > 0 && contents[i - 1]?.role !== "user") yield "call after model";
      if (contents[i]?.parts.every((part) => part.thought)) yield "nothing but thought";
    }
  },

  *aiSdkMessages(messages) {
    const ids = (type) => (message) => ofType(message, type).map((part) => part.toolCallId);
    yield* toolMessageFaults(messages, ids("tool-call"), ids("tool-result"));
    for (const { content } of messages) {
      if (Array.isArray(content) && content.every(({ type }) => type === "reasoning")) yield "nothing but reasoning";
    }
  },

  *openaiAgents(items) {
    const renamed = ({ type, callId, role }) => ({ type: type?.replace(/_result$/, "_output"), call_id: callId, role });
    yield* RULES.openaiResponses(items.map(renamed));
  },

  *langchainMessages(messages) {
    const callsOf = (message) => message.tool_calls?.map(({ id }) => id) ?? [];
    const withRoles = messages.map((message) => ({ ...message, role: message.type }));
    yield* toolMessageFaults(withRoles, callsOf, (message) => [message.tool_call_id]);
    for (const message of messages) {
      const copies = ofType(message, "tool_use").map(({ id }) => id);
      if (copies.some((id) => !callsOf(message).includes(id))) yield "a copy of a call that is gone";
      const { content } = message;
      if (list(content).length > 0 && content.every(({ type }) => type === "thinking")) yield "nothing but thinking";
    }
  },
};

export function faultsIn(formatName, messages) {
  if (messages.length === 0) return ["no messages"];
  const loneSurrogate = /\\ud[89a-f]/.test(JSON.stringify(messages));
  return [...RULES[formatName](messages), ...(loneSurrogate ? ["a lone surrogate"] : [])];
}

const READ_BY_MODEL = new Set(["content", "text", "thinking", "arguments", "output", "value", "result", "city"]);
const IMAGE = /^(image|image_url|input_image)$/;

/** The least that any provider would charge: three tokens a message, every word, and 85 for an image. */
export function leastTokens(messages, count) {
  const inside = (value, key) => {
    // LangChain holds a call twice, and sends it once.
    if (value?.type === "tool_call") return 0;
    if (typeof value === "string") return READ_BY_MODEL.has(key) ? count(value) : 0;
    if (typeof value !== "object" || value === null) return 0;
    if (IMAGE.test(value.type) || value.inlineData) return 85;
    return Object.entries(value).reduce((sum, [name, field]) => sum + inside(field, name), 0);
  };
  return 3 + 3 * messages.length + inside(messages);
}
