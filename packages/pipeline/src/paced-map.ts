import { setImmediate } from "node:timers/promises";

const ITEMS_PER_TURN = 256;

/** Like `map`, but lets the caller's event loop run now and then. */
export async function pacedMap<T, U>(items: readonly T[], convert: (item: T, index: number) => U): Promise<U[]> {
  const converted: U[] = [];
  for (const item of items) {
    if (converted.push(convert(item, converted.length)) % ITEMS_PER_TURN === 0) await setImmediate();
  }
  return converted;
}
