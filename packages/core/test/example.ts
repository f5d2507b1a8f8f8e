import { AssertionError } from "node:assert";
import { inspect, isDeepStrictEqual } from "node:util";

/** One call of a stage. `given` says what went in, and `advice` what to do if the two values differ. */
type Example<Expected = unknown> = { given: string; expected: Expected; got: unknown; advice: string };

/** A value as it would be typed, cut short if it is long. Each line of a text stands on a line of its own. */
export function shown(value: unknown): string {
  const isText = typeof value === "string";
  const options = { depth: 4, breakLength: isText ? 20 : 100, maxArrayLength: 12, maxStringLength: 400 };
  const escaped = (separator: string): string => `\\u${separator.charCodeAt(0).toString(16)}`;
  return inspect(value, { ...options, compact: isText ? 1 : true }).replace(/[\u2028\u2029]/g, escaped);
}

export const labelled = (label: string, text: string): string =>
  `${label}:`.padEnd(10) + text.replaceAll("\n", `\n${" ".repeat(10)}`);

/** A failure whose message is all that a reader needs: the advice, the input and both values. */
export class FailedExample extends AssertionError {
  constructor({ given, expected, got, advice }: Example<string>) {
    const lines = [advice, labelled("given", given), labelled("expected", expected), labelled("got", shown(got))];
    super({ message: lines.join("\n") });
  }
}

export function assertSame(example: Example): void {
  if (isDeepStrictEqual(example.got, example.expected)) return;
  throw new FailedExample({ ...example, expected: shown(example.expected) });
}

/** Where more than one value is right. `expected` describes them. */
export function assertThat(holds: boolean, example: Example<string>): asserts holds {
  if (!holds) throw new FailedExample(example);
}

/** The result of a call that should return an array, so that anything else fails with advice and not a TypeError. */
export function arrayFrom<T>(got: readonly T[], given: string, of: string, isOne: (item: T) => boolean): readonly T[] {
  const holds = Array.isArray(got) && Array.from(got).every((item) => item != null && isOne(item));
  assertThat(holds, { given, expected: `an array of ${of}`, got, advice: "Look at the type that the stub returns." });
  return got;
}

export async function assertInputKept<Input>(input: Input, call: (input: Input) => unknown): Promise<void> {
  const expected = structuredClone(input);
  await call(input);
  const advice = "Your function changed its input, which the caller still needs. Copy first: toSorted, not sort.";
  assertSame({ given: "the expected value, which should be the same after the call", expected, got: input, advice });
}
