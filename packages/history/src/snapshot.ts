// A caller may change a message in place, or pass an equal one in a new object, so identity proves nothing either way.
import type { Raw } from "./formats/format.ts";

/** Every key and value of some messages, in order. It shares their strings, and holds none of their objects. */
export type Snapshot = readonly unknown[];

const [LIST, OBJECT, DATE, END] = [Symbol("list"), Symbol("object"), Symbol("date"), Symbol("end")];
/** Also ends a cycle. */
const MOST_DEPTH = 32;
const DIFFERS = -1;

/** Bytes, or an instance of a class, can change with no field that shows it. LangChain's messages hide nothing. */
const isAllFields = (value: Raw): boolean =>
  value.constructor === Object || value.constructor === undefined || Array.isArray(value.lc_namespace);

function write(value: unknown, snapshot: unknown[], depth: number): boolean {
  if (typeof value === "function" || depth > MOST_DEPTH) return false;
  if (typeof value !== "object" || value === null) snapshot.push(value);
  else if (value instanceof Date) snapshot.push(DATE, value.getTime());
  else if (Array.isArray(value)) {
    snapshot.push(LIST, value.length);
    for (const item of value) if (!write(item, snapshot, depth + 1)) return false;
  } else {
    if (!isAllFields(value)) return false;
    snapshot.push(OBJECT);
    for (const key in value) {
      snapshot.push(key);
      if (!write((value as Raw)[key], snapshot, depth + 1)) return false;
    }
    snapshot.push(END);
  }
  return true;
}

/** Undefined if the messages hold something that cannot be compared. */
export function snapshotOf(messages: readonly unknown[]): Snapshot | undefined {
  const snapshot: unknown[] = [];
  return write(messages, snapshot, 0) ? snapshot : undefined;
}

/**
 * The place after the value that is written at `start`, if it is this one. This runs for every message of every call,
 * and `Object.is` takes a third of the time of `===` when a string is the very same one.
 */
function placeAfter(value: unknown, snapshot: Snapshot, start: number): number {
  if (typeof value !== "object" || value === null) return Object.is(snapshot[start], value) ? start + 1 : DIFFERS;
  const kind = snapshot[start];
  if (Array.isArray(value)) {
    let place = kind === LIST && snapshot[start + 1] === value.length ? start + 2 : DIFFERS;
    for (let i = 0; i < value.length && place !== DIFFERS; i++) place = placeAfter(value[i], snapshot, place);
    return place;
  }
  if (kind === DATE) return value instanceof Date && snapshot[start + 1] === value.getTime() ? start + 2 : DIFFERS;
  if (kind !== OBJECT || !isAllFields(value)) return DIFFERS;
  let place = start + 1;
  for (const key in value) {
    if (!Object.is(snapshot[place], key)) return DIFFERS;
    const field = (value as Raw)[key];
    // Most fields are texts, and this spares them a call.
    place = Object.is(snapshot[place + 1], field) ? place + 2 : placeAfter(field, snapshot, place + 1);
    if (place === DIFFERS) return DIFFERS;
  }
  return snapshot[place] === END ? place + 1 : DIFFERS;
}

export const matchesSnapshot = (messages: readonly unknown[], snapshot: Snapshot): boolean =>
  placeAfter(messages, snapshot, 0) !== DIFFERS;

export const bytesOf = (snapshot: Snapshot): number =>
  snapshot.reduce<number>((sum, item) => sum + 8 + (typeof item === "string" ? item.length : 0), 0);
