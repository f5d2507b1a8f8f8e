import { openaiRoute } from "@agent-memlab/embed";
import type { Extract } from "@agent-memlab/extract";
import * as z from "zod";

export type Endpoint = {
  /** The API's base, such as `http://localhost:11434/v1`, or the whole address of its `/chat/completions`. */
  url: string;
  model: string;
  /** Sent as a bearer token. A local server may need none. */
  key?: string;
};

const parts = z.array(z.object({ type: z.string(), text: z.string().optional() }));
const choice = z.object({
  message: z.object({ content: z.union([z.string(), parts]).nullish() }),
  finish_reason: z.string().nullish(),
});
const completion = z.object({ choices: z.tuple([choice], z.unknown()) });

/** A reply that was cut off gives no text: its start may be whole JSON, and would pass for all that there is to learn. */
function replyIn(answer: unknown, text: string): string {
  const [first] = completion.safeParse(answer).data?.choices ?? [];
  if (!first) throw new Error(`the answer is not a chat completion: ${text}`);
  if (first.finish_reason === "length" || first.finish_reason === "content_filter") return "";
  const content = first.message.content ?? "";
  return typeof content === "string"
    ? content
    : content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

/** An `extract` that asks an OpenAI-compatible endpoint. Its errors have the HTTP `status`, and never the key. */
export function chatCompletions({ url, model, key }: Endpoint): Extract {
  const names = { url: "--llm-url", key: "MEMLAB_LLM_KEY" };
  const post = openaiRoute({ url, key, route: "/chat/completions", retries: 4, names });
  let takesTemperature = true;

  const extract: Extract = async (prompt, { signal }) => {
    const temperature = takesTemperature ? 0 : undefined;
    try {
      return await post({ model, messages: [{ role: "user", content: prompt }], temperature }, signal, replyIn);
    } catch (error) {
      // Reasoning models refuse any temperature but their own.
      const { status, message } = Object(error);
      if (temperature !== 0 || status !== 400 || !/temperature/i.test(message)) throw error;
      takesTemperature = false;
      return extract(prompt, { signal });
    }
  };
  return extract;
}
