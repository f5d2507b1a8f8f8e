// Writes one script of events in each provider's own shapes, with no help from the code under test.
import {
  aiSdkMessages,
  anthropicMessages,
  geminiContents,
  langchainMessages,
  openaiAgents,
  openaiChat,
  openaiResponses,
} from "agent-memlab/history";

const PIXELS = "iVBORw0KGgo".repeat(40);

export const system = (text) => ({ system: text });
export const human = (text, more = {}) => ({ human: text, ...more });
export const reply = (text, more = {}) => ({ reply: text, ...more });
/** A call without a `result` is never answered, and one without `args` was never made. */
export const tools = (calls, more = {}) => ({ calls, ...more });
export const call = (id, result, args = { city: "Tartu" }) => ({ id, args, result });

const made = (event) => event.calls.filter(({ args }) => args);
const answered = (event) => event.calls.filter(({ result }) => result !== undefined);
const when = (condition, ...items) => (condition ? items : []);

const chat = {
  system: (text) => [{ role: "developer", content: text }],
  human: ({ human: text, image }) => [
    {
      role: "user",
      content: image
        ? [
            { type: "text", text },
            { type: "image_url", image_url: { url: `data:image/png;base64,${PIXELS}` } },
          ]
        : text,
    },
  ],
  assistant: ({ reply: text, thinking }, calls) => [
    {
      role: "assistant",
      content: text ?? null,
      ...(thinking && { reasoning_content: thinking }),
      ...(calls.length > 0 && {
        tool_calls: calls.map(({ id, args }) => ({
          id,
          type: "function",
          function: { name: "look", arguments: JSON.stringify(args) },
        })),
      }),
    },
  ],
  results: (calls) => calls.map(({ id, result }) => ({ role: "tool", tool_call_id: id, content: result })),
};

const responses = {
  system: chat.system,
  human: ({ human: text, image }) => [
    {
      role: "user",
      content: [{ type: "input_text", text }, ...when(image, { type: "input_image", file_id: "f", detail: "auto" })],
    },
  ],
  assistant: ({ reply: text, thinking }, calls) => [
    ...when(thinking, { type: "reasoning", id: "rs", summary: [], encrypted_content: thinking }),
    ...when(text, {
      type: "message",
      role: "assistant",
      phase: "commentary",
      content: [{ type: "output_text", text }],
    }),
    ...calls.map(({ id, args }) => ({
      type: "function_call",
      call_id: id,
      name: "look",
      arguments: JSON.stringify(args),
    })),
  ],
  results: (calls) => calls.map(({ id, result }) => ({ type: "function_call_output", call_id: id, output: result })),
};

const anthropic = {
  system: () => [],
  human: ({ human: text, image }) => [
    {
      role: "user",
      content: image
        ? [
            { type: "image", source: { type: "base64", data: PIXELS } },
            { type: "text", text },
          ]
        : text,
    },
  ],
  assistant: ({ reply: text, thinking }, calls) => [
    {
      role: "assistant",
      content: [
        ...when(thinking, { type: "thinking", thinking, signature: "sig" }),
        ...when(text, { type: "text", text }),
        ...calls.map(({ id, args }) => ({ type: "tool_use", id, name: "look", input: args })),
      ],
    },
  ],
  results: (calls, { aside }) => [
    {
      role: "user",
      content: [
        ...calls.map(({ id, result }) => ({ type: "tool_result", tool_use_id: id, content: result })),
        ...when(aside, { type: "text", text: aside }),
      ],
    },
  ],
};

const gemini = {
  system: () => [],
  human: ({ human: text, image }) => [
    { role: "user", parts: [{ text }, ...when(image, { inlineData: { mimeType: "image/png", data: PIXELS } })] },
  ],
  assistant: ({ reply: text, thinking }, calls) => [
    {
      role: "model",
      parts: [
        ...when(thinking, { text: thinking, thought: true }),
        ...when(text, { text }),
        ...calls.map(({ id, args }) => ({ functionCall: { name: id, args }, thoughtSignature: "sig" })),
      ],
    },
  ],
  results: (calls) => [
    { role: "user", parts: calls.map(({ id, result }) => ({ functionResponse: { name: id, response: { result } } })) },
  ],
};

const aiSdk = {
  system: (text) => [{ role: "system", content: text }],
  human: ({ human: text, image }) => [
    {
      role: "user",
      content: image
        ? [
            { type: "text", text },
            { type: "image", image: PIXELS },
          ]
        : text,
    },
  ],
  assistant: ({ reply: text, thinking }, calls) => [
    {
      role: "assistant",
      content: [
        ...when(thinking, { type: "reasoning", text: thinking, providerOptions: { anthropic: { signature: "sig" } } }),
        ...when(text, { type: "text", text }),
        ...calls.map(({ id, args }) => ({ type: "tool-call", toolCallId: id, toolName: "look", input: args })),
      ],
    },
  ],
  results: (calls) => [
    {
      role: "tool",
      content: calls.map(({ id, result }) => ({
        type: "tool-result",
        toolCallId: id,
        toolName: "look",
        output: { type: "json", value: { result } },
      })),
    },
  ],
};

const agents = {
  system: aiSdk.system,
  human: ({ human: text, image }) => [
    {
      role: "user",
      content: [{ type: "input_text", text }, ...when(image, { type: "input_image", image: PIXELS })],
    },
  ],
  assistant: ({ reply: text, thinking }, calls) => [
    ...when(thinking, { type: "reasoning", id: "rs", content: [], providerData: { encrypted_content: thinking } }),
    ...when(text, {
      type: "message",
      role: "assistant",
      status: "completed",
      content: [{ type: "output_text", text }],
    }),
    ...calls.map(({ id, args }) => ({
      type: "function_call",
      callId: id,
      name: "look",
      arguments: JSON.stringify(args),
    })),
  ],
  results: (calls) =>
    calls.map(({ id, result }) => ({
      type: "function_call_result",
      callId: id,
      name: "look",
      status: "completed",
      output: { type: "text", text: result },
    })),
};

/** The fields that an instance has, with the calls repeated in the content as `ChatAnthropic` leaves them. */
const langchain = {
  system: (text) => [{ type: "system", content: text }],
  human: ({ human: text, image }) => [
    {
      type: "human",
      content: image
        ? [
            { type: "text", text },
            { type: "image", mimeType: "image/png", data: PIXELS },
          ]
        : text,
    },
  ],
  assistant: (event, calls) => [
    {
      type: "ai",
      content: anthropic.assistant(event, calls)[0].content,
      tool_calls: calls.map(({ id, args }) => ({ type: "tool_call", id, name: "look", args })),
    },
  ],
  results: (calls) => calls.map(({ id, result }) => ({ type: "tool", tool_call_id: id, content: result })),
};

const writer = (dialect) => (script) =>
  script.flatMap((event) => {
    if (event.system) return dialect.system(event.system);
    if (event.human) return dialect.human(event);
    if (!event.calls) return dialect.assistant(event, []);
    return [
      ...(made(event).length > 0 ? dialect.assistant(event, made(event)) : []),
      ...(answered(event).length > 0 ? dialect.results(answered(event), event) : []),
    ];
  });

export const DIALECTS = [
  [openaiChat, chat],
  [openaiResponses, responses],
  [anthropicMessages, anthropic],
  [geminiContents, gemini],
  [aiSdkMessages, aiSdk],
  [openaiAgents, agents],
  [langchainMessages, langchain],
].map(([format, dialect]) => ({ name: format.name, format, write: writer(dialect) }));

export const dialect = (name) => DIALECTS.find((it) => it.name === name);

export const words = (count, word = "word") => Array(count).fill(word).join(" ");

/** Texts are near when they have the same letters, so case, digits and punctuation make no difference. */
export const letterEmbedder = {
  id: "letters",
  embed: async (texts) =>
    texts.map((text) => [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => text.toLowerCase().split(letter).length - 1)),
};

export function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
