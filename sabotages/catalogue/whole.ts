import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "what a hit offers is kept whole or dropped",
  owner: "assemble",
  test: "packages/assemble/test/pack.test.ts",
  file: "packages/assemble/src/pack.ts",
  find: "shown.push(offer);",
  replace: "shown.push({ ...offer, text: offer.text.slice(0, room) });",
} satisfies Sabotage;
