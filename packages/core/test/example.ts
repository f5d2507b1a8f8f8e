import { AssertionError } from "node:assert";
import { inspect, isDeepStrictEqual } from "node:util";

/** One call of a stage. `given` says what went in, and `advice` what to do if the two values differ. */
type Example<Expected = unknown> = { given: string; expected: Expected; got: unknown; advice: string };

/** A value as it would be typed. Each line of a text stands on a line of its own, and a list of words stays on one. */
export function shown(value: unknown, length: "brief" | "whole" = "brief"): string {
  const limits = length === "brief" ? { maxArrayLength: 12, maxStringLength: 400 } : { maxArrayLength: null };
  const layout = typeof value === "string" ? { compact: 1, breakLength: 20 } : { compact: true, breakLength: 100 };
  return inspect(value, { depth: 4, ...limits, ...layout })
    .replace(/,\n +(?=['"\d.-])/g, ", ")
    .replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`);
}

export const labelled = (label: string, text: string): string =>
  `${label}:`.padEnd(10) + text.replaceAll("\n", `\n${" ".repeat(10)}`);

/** A failure whose message is all that a reader needs: the advice, the input and both values. */
export class FailedExample extends AssertionError {
  constructor({ given, expected, got, advice }: Example<string>, length?: "whole") {
    const lines = [
      advice,
      labelled("given", given),
      labelled("expected", expected),
      labelled("got", shown(got, length)),
    ];
    super({ message: lines.join("\n") });
  }
}

export function assertSame(example: Example): void {
  if (isDeepStrictEqual(example.got, example.expected)) return;
  // Cut short, two long values may look alike.
  const length = shown(example.got) === shown(example.expected) ? "whole" : undefined;
  throw new FailedExample({ ...example, expected: shown(example.expected, length) }, length);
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
