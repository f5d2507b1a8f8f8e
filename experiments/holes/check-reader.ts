// Holds the TypeScript reader to what PyTorch said when the model was exported, with holes and without.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Positioned } from "agent-memlab/assemble";
import { openModel, READER_FOLDER } from "./model.ts";
import { type Reading, read } from "./reader.ts";

type Reference = Positioned & Reading & { text: string; gold: number[] };

const model = await openModel(1);
const references: Reference[] = JSON.parse(readFileSync(join(READER_FOLDER, "reference.json"), "utf8"));
const { gold, written } = references[0]!;
const readings = await read(model, references, { gold, maxTokens: written.length, isFinished: () => false });

for (const [index, reference] of references.entries()) {
  const reading = readings[index]!;
  const error = Math.abs(reading.logProbability - reference.logProbability);
  assert.deepEqual(model.encode(reference.text), reference.tokens);
  assert.deepEqual(reading.written, reference.written);
  assert.ok(error < 1e-3, `The log-probability is ${error} away from PyTorch's.`);
  const prompt = `${reference.tokens.length} tokens over ${reference.positions.at(-1)! + 1} positions`;
  console.log(`${prompt}: the same tokens and answer, and a log-probability within ${error.toExponential(1)}`);
}
