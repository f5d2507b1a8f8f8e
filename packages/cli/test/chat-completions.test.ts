import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { chatCompletions } from "../src/chat-completions.ts";
import { completion, endpoint } from "./endpoint.ts";

const key = "sk-made-up-4417";
const options = { signal: new AbortController().signal };
const failure = (status: number, message: string, wait = "0") => ({
  status,
  headers: { "retry-after": wait },
  body: { error: { message } },
});

test.each([
  ["", "/v1/chat/completions"],
  ["/", "/v1/chat/completions"],
  ["/chat/completions/?api-version=1", "/v1/chat/completions?api-version=1"],
])("a URL that ends in %j is asked at %s", async (end, path) => {
  const { url, requests } = await endpoint(() => completion("Hello"));
  expect(await chatCompletions({ url: url + end, model: "m", key: `${key}\n` })("Hi", options)).toBe("Hello");
  const body = { model: "m", temperature: 0, messages: [{ role: "user", content: "Hi" }] };
  expect(requests).toEqual([{ url: path, authorization: `Bearer ${key}`, body, prompt: "Hi" }]);
});

test.each([
  ["cut off by length", completion('{"facts":[]}', "length"), ""],
  ["cut off by a filter", completion('{"facts":[]}', "content_filter"), ""],
  ["with no content", completion(null), ""],
  ["in parts", completion([{ type: "thinking" }, { type: "text", text: "[]" }]), "[]"],
])("a reply %s", async (_, answer, text) => {
  const { url, requests } = await endpoint(() => answer);
  expect(await chatCompletions({ url, model: "m" })("Hi", options)).toBe(text);
  expect(requests[0].authorization).toBeUndefined();
});

test("it tries again after 429 and 5xx, as much later as it is told to", async () => {
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  const answers = [failure(429, "Slow down", "0.017"), failure(529, "Overloaded", "0.023"), completion("Hello")];
  const { url } = await endpoint((_, earlier) => answers[earlier]);
  expect(await chatCompletions({ url, model: "m" })("Hi", options)).toBe("Hello");
  expect(timers.mock.calls.map(([, ms]) => ms)).toEqual(expect.arrayContaining([17, 23]));
});

test("a model that refuses the temperature is asked without one from then on", async () => {
  const { url, requests } = await endpoint(({ body }) =>
    "temperature" in body ? failure(400, "Unsupported value: 'temperature' does not support 0") : completion("Hello"),
  );
  const extract = chatCompletions({ url, model: "m" });
  expect([await extract("Hi", options), await extract("Hi", options)]).toEqual(["Hello", "Hello"]);
  expect(requests.map(({ body }) => body.temperature)).toEqual([0, undefined, undefined]);
});

test.each([
  [401, 1],
  [413, 1],
  [503, 5],
])("an error keeps its status %i, and holds the key nowhere", async (status, tries) => {
  const { url, requests } = await endpoint(() => failure(status, `No good: ${key}`));
  const error = await chatCompletions({ url, model: "m", key })("Hi", options).catch((error) => error);
  expect(error).toMatchObject({ status, message: expect.stringContaining(`HTTP ${status} No good: [key]`) });
  expect(inspect(error, { depth: null, showHidden: true })).not.toContain(key);
  expect(requests).toHaveLength(tries);
});

test("a page that is no completion is an error, and not an empty reply", async () => {
  const { url } = await endpoint(() => ({ body: "<html>Sign in</html>" }));
  await expect(chatCompletions({ url, model: "m" })("Hi", options)).rejects.toThrow(/not a chat completion: <html>/);
});

test.each([
  [{ url: "127.0.0.1/v1" }, /--llm-url must be/],
  [{ url: "http://ann:secret@127.0.0.1/v1" }, /--llm-url must be/],
  [{ url: "http://127.0.0.1/v1", key: "secret\nkey" }, /MEMLAB_LLM_KEY holds/],
])("%j is refused before anything is sent, and is not repeated", (given, message) => {
  const make = () => chatCompletions({ model: "m", ...given });
  expect(make).toThrow(message);
  expect(make).not.toThrow(/secret/);
});
