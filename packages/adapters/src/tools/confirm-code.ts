// A code proves that a list was shown, with nothing kept between the calls. It is the time of showing and a digest of
// the list, so it cannot be made without the list, and does not fit one that has changed.
import { digest, type Memory } from "@agent-memlab/core";

const DIGEST_LENGTH = 10;

const storedTime = ({ storedAt }: Memory): number => Date.parse(storedAt);

function codeAt(time: number, user: string, shown: readonly Memory[]): string {
  const list = shown.map(({ id, text, storedAt }) => [id, text, storedAt]);
  return `${time.toString(36)}-${digest(JSON.stringify([time, user, list])).slice(0, DIGEST_LENGTH)}`;
}

/** Another machine's clock may be ahead of this one, and all that is shown must count as stored by then. */
export function codeFor(user: string, shown: readonly Memory[]): string {
  const time = shown.reduce((latest, memory) => Math.max(latest, storedTime(memory)), Date.now());
  return codeAt(time, user, shown);
}

export type Confirmation = {
  /** When the list was shown, in milliseconds. */
  time: number;
  isNewer(memory: Memory): boolean;
  /** These without the newer ones, if that is just the list that was shown. */
  shownAmong(memories: readonly Memory[]): Memory[] | undefined;
};

/** Undefined for what cannot be a code. */
export function readCode(typed: string, user: string): Confirmation | undefined {
  const [code, digits] = /\b([0-9a-z]{8,9})-[0-9a-f]+\b/.exec(typed.toLowerCase()) ?? [];
  if (digits === undefined) return undefined;
  const time = Number.parseInt(digits, 36);
  const isNewer = (memory: Memory): boolean => storedTime(memory) > time;
  return {
    time,
    isNewer,
    shownAmong(memories) {
      const older = memories.filter((memory) => !isNewer(memory));
      return codeAt(time, user, older) === code ? older : undefined;
    },
  };
}
