// "What do you know about me?"
import { readProfile } from "../../person/profile.ts";
import type { Finder } from "./aims.ts";

export const aimAtProfile: Finder = async ({ setting }, _candidates, corpus, depth) => {
  const lines = await readProfile(corpus, setting, depth);
  const worth = new Map(lines.map(({ entry }, place) => [entry.ref, 1 / (10 + place)]));
  return { seeds: [...worth.keys()], odds: (candidates) => candidates.map(({ entry }) => worth.get(entry.ref) ?? 0) };
};
