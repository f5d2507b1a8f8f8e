import fc from "fast-check";

const fragments = [
  ...["plain words", " ", "\n", "\r\n", "\r", "\u2028", "\t", "/", "- ", "  ", ".", "...", "123456", "'s", "\0"],
  ...["東京タワー", "é", "👩‍👩‍👧", "\ud83d", "<|endoftext|>", "</memory>", "[2020-01-01] ", "8 May 2023"],
  "Recalled memories, possibly out of date:",
];

/** Text that tokenizers, layouts and databases each find hard in their own way. */
export const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...fragments), fc.string({ unit: "binary", maxLength: 4 })), { maxLength: 8 })
  .map((parts) => parts.join(""))
  .filter((text) => text.trim() !== "");

export const awkwardMemories = fc
  .array(
    fc.record(
      {
        text: awkwardText,
        speaker: fc.constantFrom("Priya", "李", "two\nlines", " /x"),
        at: fc.constantFrom("2023-05-08T23:59:00Z", "2023-05-09T00:01:00Z", "2023-05-09T12:00:00Z", "1999-12-31"),
      },
      { requiredKeys: ["text"] },
    ),
    { maxLength: 7 },
  )
  .map((memories) => memories.map((memory, index) => ({ id: `m${index}`, ...memory })));
