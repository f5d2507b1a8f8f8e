// How far what someone says of themselves bears on a request.
import { dot, memoise } from "@agent-memlab/core";
import { classify, similarity } from "../classify/classify.ts";
import { TOPIC_NAMES } from "../classify/tasks.ts";
import type { Question } from "../question/question.ts";
import type { Candidate } from "../ranking/candidates.ts";
import { type Statement, statementsOf } from "./statements.ts";

export const bestStatement = (
  { entry }: Candidate,
  { setting }: Question,
  measure: (statement: Statement) => number,
): number =>
  statementsOf(entry, setting.vectorModel).reduce((best, statement) => Math.max(best, measure(statement)), 0);

/** Zero where either has no vector. */
export const nearness = (other: Float32Array | undefined, { vector, setting }: Question): number =>
  vector && other ? similarity(dot(vector, other), setting.vectorModel) : 0;

export const statementNearness = (candidate: Candidate, question: Question): number =>
  bestStatement(candidate, question, ({ personal, vector }) => personal * nearness(vector, question));

/** How far a request depends on each side of life. Health limits what someone can eat and do. */
export const topicOf = memoise((question: Question) => {
  const topic = classify("topic", question, question.setting.vectorModel);
  return { ...topic, health: topic.health + (topic.diet + topic.pastimes) / 2 };
});

/** The chance that both are about the same side of life. "Anything fun near me?" is nothing like "We moved to Lisbon". */
export const sameTopic = (statement: Statement, question: Question): number =>
  TOPIC_NAMES.reduce((sum, name) => sum + statement.topic()[name] * topicOf(question)[name], 0);

export const statementOnTopic = (candidate: Candidate, question: Question): number =>
  bestStatement(candidate, question, (statement) => (0.2 + statement.personal) * sameTopic(statement, question));
