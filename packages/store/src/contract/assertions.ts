import assert from "node:assert/strict";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  /^\[object (Object|Error)\]$/.test(Object.prototype.toString.call(value));

/** A copy in this realm's own objects and arrays. Under Jest, those that Node made have other prototypes. */
function plain(value: unknown, keeps: (field: unknown) => boolean): unknown {
  if (Array.isArray(value)) return Array.from(value, (item) => plain(item, keeps));
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => keeps(field));
  return Object.fromEntries(fields.map(([name, field]) => [name, plain(field, keeps)]));
}

const defined = (value: unknown): unknown => plain(value, (field) => field !== undefined);
const whole = (value: unknown): unknown => plain(value, () => true);

/** Deep equality, in which a field that is undefined counts as missing. */
export function assertSame(actual: unknown, expected: unknown, message?: string): void {
  if (message === undefined) assert.deepEqual(defined(actual), defined(expected));
  else assert.deepEqual(defined(actual), defined(expected), message);
}

export function assertDiffers(actual: unknown, other: unknown, message: string): void {
  assert.notDeepEqual(defined(actual), defined(other), message);
}

/** Deep equality, in which a field that is undefined is a field. */
export function assertExactly(actual: unknown, expected: unknown): void {
  assert.deepEqual(whole(actual), whole(expected));
}

/** `value`, with only the fields that `pattern` has, at every depth. */
function shapedLike(value: unknown, pattern: unknown): unknown {
  if (Array.isArray(value) && Array.isArray(pattern)) return value.map((item, i) => shapedLike(item, pattern[i]));
  if (!isRecord(value) || !isRecord(pattern)) return value;
  return Object.fromEntries(Object.keys(pattern).map((name) => [name, shapedLike(value[name], pattern[name])]));
}

/** Objects may have more fields than those expected. Arrays may not have more items. */
export function assertHas(actual: unknown, expected: unknown): void {
  assertSame(shapedLike(actual, expected), expected);
}
