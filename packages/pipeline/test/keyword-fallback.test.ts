import { expect, test } from "vitest";
import { letterEmbedder } from "../../history/test/dialects.ts";
import { ann, chat, open } from "./chat/chat.ts";

async function withOutage() {
  const service = { isDown: true };
  const embed = async (...args) => {
    if (service.isDown) throw Object.assign(new Error("Too many requests"), { status: 429 });
    return letterEmbedder.embed(...args);
  };
  return { service, ...(await open({ embedder: { ...letterEmbedder, embed } })) };
}

const said = chat("My dentist is Dr Okafor.", "Noted.");
const later = { ...ann, session: "s2", budget: 500 };

test("a failing embedder fails the call by default", async () => {
  const { memory } = await withOutage();
  await expect(memory.record(said, ann)).rejects.toMatchObject({ code: "EMBEDDER_FAILED" });
  await expect(memory.prepare(chat("Who is my dentist?"), later)).rejects.toMatchObject({ code: "EMBEDDER_FAILED" });
});

test("with keywordFallback the chat goes on, says so, and catches up afterwards", async () => {
  const { memory, service } = await withOutage();
  const embedderError = { code: "EMBEDDER_FAILED", cause: { status: 429 } };
  const keywordFallback = true;
  expect(await memory.record(said, { ...ann, keywordFallback })).toMatchObject({ added: 2, embedderError });
  const found = { text: expect.stringContaining("Okafor") };
  const prepare = () => memory.prepare(chat("Who is my dentist?"), { ...later, keywordFallback });
  expect(await prepare()).toMatchObject({ recalled: found, embedderError });
  const context = await memory.recall("dentist", { user: "ann", budget: 50, keywordFallback });
  expect(context).toMatchObject({ ...found, embedderError });

  service.isDown = false;
  expect(await memory.record(said, { ...ann, keywordFallback })).toEqual({ added: 0, removed: 0 });
  expect((await memory.stats()).users[0].unembedded).toBe(0);
  expect(await prepare()).not.toHaveProperty("embedderError");
});

test("add can leave its vectors for later, and find never settles for keywords", async () => {
  const { memory, texts } = await open({ embedder: { id: "down", embed: () => Promise.reject(new Error("offline")) } });
  await memory.add({ text: "tea" }, { user: "ann", keywordFallback: true });
  expect(await texts()).toEqual(["tea"]);
  await expect(memory.find("tea", { user: "ann" })).rejects.toMatchObject({ code: "EMBEDDER_FAILED" });
});
