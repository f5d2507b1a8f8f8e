// How a hit is explained to a person, on the command line and in the inspector.
import type { Hit } from "@agent-memlab/core";
import type { Context } from "@agent-memlab/pipeline";

export const DROP_REASONS: Record<Context["dropped"][number]["reason"], string> = {
  "too-large": "would not fit even alone",
  "no-room": "better hits had taken the room",
  duplicate: "the context has it already",
};

/** Strongest first, without those that round to nothing. */
export const strongestSignals = ({ signals = {} }: Hit): [string, number][] =>
  Object.entries(signals)
    .filter(([, value]) => Math.abs(value) >= 0.005)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
