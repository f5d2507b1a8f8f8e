import { type BenchmarkHistory, locomoHistory, longMemEvalHistory } from "../benchmarks.ts";
import { type FoundMemory, isFields, type JsonFormat } from "../reading.ts";

const memoriesOf = ({ id, turns }: BenchmarkHistory): FoundMemory[] => turns.map((memory) => ({ memory, owner: id }));

export const locomo: JsonFormat = {
  format: "LoCoMo",
  benchmark: true,
  matches: ({ conversation }) => isFields(conversation) && ("speaker_a" in conversation || "session_1" in conversation),
  read: (sample, { options }) => memoriesOf(locomoHistory(sample, options.timeZone)),
};

export const longMemEval: JsonFormat = {
  format: "LongMemEval",
  benchmark: true,
  matches: (record) => "haystack_sessions" in record,
  read: (item, { options }) => memoriesOf(longMemEvalHistory(item, options.timeZone)),
};
