import type { Raw } from "./format.ts";

export const isObject = (value: unknown): value is Raw =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isListOfObjects = (value: unknown): value is Raw[] => Array.isArray(value) && value.every(isObject);

/** Content as a list of parts, or undefined if it is neither text, parts nor absent. */
export function partsOf(content: unknown): Raw[] | undefined {
  if (content == null) return [];
  if (typeof content === "string") return [{ type: "text", text: content }];
  return isListOfObjects(content) ? content : undefined;
}

export const hasPart = (message: Raw, types: RegExp): boolean =>
  Array.isArray(message.content) && message.content.some((part) => types.test(part?.type));

/** Some providers join text parts with nothing between them, so the blank line is part of a preface's own text. */
export const withBlankLine = (preface: string): string => `${preface}\n\n`;

/** Text stays text, so that a model that takes no lists of parts still accepts it. */
export function prefaced(content: string | Raw[], preface: Raw, position = 0): string | Raw[] {
  const text = withBlankLine(preface.text);
  return typeof content === "string" ? text + content : content.toSpliced(position, 0, { ...preface, text });
}

/** Every field of a value, at any depth, with the object that holds it. Binary data is not entered. */
export function* fieldsIn(holder: unknown): Generator<[key: string, value: unknown, holder: Raw]> {
  if (typeof holder !== "object" || holder === null || ArrayBuffer.isView(holder)) return;
  for (const [key, value] of Object.entries(holder)) {
    yield [key, value, holder];
    yield* fieldsIn(value);
  }
}
