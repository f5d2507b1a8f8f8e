import {
  aiSdkMessages,
  anthropicMessages,
  claudeTokens,
  geminiContents,
  openaiChat,
  openaiResponses,
  packHistory,
} from "agent-memlab/history";
import { zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { pdfPages } from "../../src/pricing/pdf-pages.ts";
import { assistant, base64, costOf, jpeg, pdf, pdfStream, png, user } from "./support.ts";

/** What one part adds to a message. */
async function partCost(format, part, options = {}) {
  const message = (...parts) => (format === geminiContents ? { role: "user", parts } : user(...parts));
  return (await costOf(format, [message(part)], options)) - (await costOf(format, [message()], options));
}

const dataUrl = (type, bytes) => `data:${type};base64,${base64(bytes)}`;
const file = (mediaType, data) => ({ type: "file", mediaType, data });

describe("the AI SDK's file data", () => {
  const log = Buffer.from("a line of a log file\n".repeat(20_000));
  const shapes = {
    base64: base64(log),
    "an ArrayBuffer": Uint8Array.from(log).buffer,
    "a Buffer saved as JSON": log.toJSON(),
    "tagged bytes": { type: "data", data: log },
    "tagged base64": { type: "data", data: base64(log) },
    "tagged text": { type: "text", text: String(log) },
    "a tagged data URL": { type: "url", url: new URL(dataUrl("text/plain", log)) },
    "a shape that is yet to come": { type: "chunks", chunks: [String(log)] },
  };

  test.each(Object.keys(shapes))("420 kB of text as %s is priced by its size, wherever it is", async (shape) => {
    const part = file("text/plain", shapes[shape]);
    const called = assistant({ type: "tool-call", toolCallId: "a", toolName: "read", input: {} });
    const result = { type: "tool-result", toolCallId: "a", output: { type: "content", value: [part] } };
    for (const messages of [[user(part)], [assistant(part)], [called, { role: "tool", content: [result] }]]) {
      const cost = await costOf(aiSdkMessages, messages);
      expect(cost).toBeGreaterThan(120_000);
      expect(cost).toBeLessThan(170_000);
    }
    const packing = packHistory([user(part)], { budget: 8000, format: aiSdkMessages });
    await expect(packing).rejects.toMatchObject({ code: "BUDGET_TOO_SMALL" });
  });

  test.each([
    { type: "url", url: new URL("https://example.com/a.txt") },
    { type: "reference", reference: { openai: "file-1" } },
    { openai: "file-1" },
    "file-1",
    "s3://bucket/a.txt",
  ])("%j is a file of unknown size", async (data) => {
    expect(await partCost(aiSdkMessages, file("text/plain", data))).toBe(1600);
  });

  test.each(["application/json", "application/x-yaml", "application/octet-stream"])(
    "text sent as %s is text",
    async (type) => {
      expect(await partCost(aiSdkMessages, file(type, log))).toBe(140_000);
    },
  );

  test.each(["image/png", "image"])(
    "a reasoning file of the type %s is a picture, and not base64 text",
    async (mediaType) => {
      const picture = Buffer.concat([png(512, 512), Buffer.alloc(300_000, "noise")]);
      for (const data of [picture, base64(picture), { type: "data", data: base64(picture) }]) {
        expect(await partCost(aiSdkMessages, { type: "reasoning-file", mediaType, data })).toBe(1600);
      }
    },
  );
});

describe("images", () => {
  const image = (bytes) => ({ type: "image", source: { type: "base64", data: base64(bytes) } });

  test.each([
    [200, 200, 64],
    [1000, 1000, 1296],
    [1920, 1080, 2691],
    [4000, 3000, 4784],
  ])("Claude charges %i by %i pixels at %i", async (width, height, tokens) => {
    for (const write of [png, jpeg])
      expect(await partCost(anthropicMessages, image(write(width, height)))).toBe(tokens);
  });

  test("one that cannot be measured costs Claude's most", async () => {
    const sources = [{ type: "url", url: "https://example.com/a" }, { type: "file", file_id: "f" }, { data: "?" }];
    for (const source of sources) expect(await partCost(anthropicMessages, { type: "image", source })).toBe(4784);
  });

  test("claudeTokens brings Claude's prices to other formats", async () => {
    const linked = { type: "image_url", image_url: { url: "https://example.com/a", detail: "low" } };
    expect(await partCost(openaiChat, linked)).toBe(85);
    expect(await partCost(openaiChat, linked, { tokenizer: claudeTokens })).toBe(4784);
  });

  test("a large one in the AI SDK may be for Claude, but not one in OpenAI's own format", async () => {
    const url = dataUrl("image/png", png(4000, 3000));
    expect(await partCost(aiSdkMessages, { type: "image", image: url })).toBe(4784);
    expect(await partCost(openaiResponses, { type: "input_image", image_url: url })).toBe(1600);
  });
});

describe("PDFs", () => {
  const url = (bytes) => dataUrl("application/pdf", bytes);

  test.each([
    [geminiContents, 560, (it) => ({ inlineData: { mimeType: "application/pdf", data: base64(it) } })],
    [geminiContents, 560, (it) => ({ inline_data: { mime_type: "application/pdf", data: it.toString("base64url") } })],
    [anthropicMessages, 4600, (it) => ({ type: "document", source: { type: "base64", data: base64(it) } })],
    [openaiChat, 3000, (it) => ({ type: "file", file: { file_data: url(it) } })],
    [openaiResponses, 3000, (it) => ({ type: "input_file", file_data: base64(it) })],
    [aiSdkMessages, 3000, (it) => file("application/pdf", { type: "data", data: it })],
  ])("$0.name charges $1 a page, whatever the size", async (format, perPage, part) => {
    expect(await partCost(format, part(pdf(1, { padding: 4_000_000 })))).toBe(perPage);
    expect(await partCost(format, part(pdf(300, { compressed: true })))).toBe(300 * perPage);
  });

  test("pages are counted one by one when the tree does not state their number", () => {
    expect(pdfPages(Buffer.from(String(pdf(3)).replace("/Count 3", "/Count 12 0 R")))).toBe(3);
  });

  test.each([
    ["encrypted", Buffer.alloc(99, "secret")],
    ["too large once inflated", zlibSync(new Uint8Array(40_000_000), { level: 1 })],
  ])("one whose objects are %s is priced by its size, and not by the page that can be seen", async (_how, objects) => {
    const bytes = Buffer.concat([pdf(1, { padding: 1_000_000 }), pdfStream("/Type/ObjStm", objects)]);
    expect(await partCost(aiSdkMessages, file("application/pdf", bytes))).toBe(Math.ceil(bytes.length * 0.03));
  });

  test("the context that comes with a document is counted", async () => {
    const part = { type: "document", source: { data: base64(pdf(1)) }, context: "word ".repeat(900) };
    expect(await partCost(anthropicMessages, part)).toBeGreaterThan(4600 + 900);
  });
});

test("mediaTokens is told what was measured", async () => {
  const seen = [];
  const parts = [file("application/pdf", pdf(7)), file("image/png", png(30, 20))];
  await packHistory([user(...parts)], { budget: 1e5, format: aiSdkMessages, mediaTokens: (it) => void seen.push(it) });
  expect(seen).toEqual([
    { type: "document", bytes: pdf(7).length, pages: 7 },
    { type: "image", bytes: 28, width: 30, height: 20 },
  ]);
});
