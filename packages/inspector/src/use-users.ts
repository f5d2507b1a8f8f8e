import type { UserStats } from "@agent-memlab/core";
import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "./api.ts";
import { type Loaded, useLoad } from "./shared/use-load.ts";

const FIRST_WAIT = 1500;
const LONGEST_WAIT = 60_000;

/** `isEmbedding` is true once the count of missing vectors has been seen to fall. With no model it never does. */
export function useUsers(revision: number): Loaded<UserStats[]> & { isEmbedding: boolean } {
  const users = useLoad(async (signal) => (await call("v1/stats", {}, signal)).users, [revision]);
  const [isEmbedding, setEmbedding] = useState(false);
  const last = useRef({ missing: 0, wait: FIRST_WAIT });

  useEffect(() => {
    if (!users.value) return;
    const missing = users.value.reduce((sum, { unembedded }) => sum + unembedded, 0);
    const before = last.current;
    if (missing !== before.missing) setEmbedding(missing > 0 && missing < before.missing);
    // Counting reads every memory, so it is asked for less and less while nothing changes.
    last.current = { missing, wait: missing === before.missing ? Math.min(2 * before.wait, LONGEST_WAIT) : FIRST_WAIT };
    if (missing === 0) return;
    const timer = setTimeout(users.reload, last.current.wait);
    return () => clearTimeout(timer);
  }, [users.value]);

  // One failed count must not take away the page, and an edit that is being typed with it.
  const known = useRef(users.value);
  known.current = users.value ?? known.current;
  return { ...users, value: known.current, isEmbedding };
}
