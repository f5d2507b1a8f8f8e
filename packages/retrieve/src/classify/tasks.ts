import { GENERAL } from "./examples/general.ts";
import { INSTRUCTION } from "./examples/instructions.ts";
import { CHATS, LATEST, PAST, PROFILE } from "./examples/messages.ts";
import { OTHER } from "./examples/other.ts";
import { REQUEST } from "./examples/requests.ts";
import { CHANGE, DENIAL, FACT } from "./examples/sentences.ts";
import { TOPICS } from "./examples/topics/index.ts";

/** `kind` is how an embedder is to read it. */
export type Example = { text: string; kind: "query" | "document" };
export type Task<Label extends string = string> = Record<Label, Example[]>;

export type Topic = keyof typeof TOPICS;
export const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];

const asked = (texts: string[]): Example[] => texts.map((text) => ({ text, kind: "query" }));
const said = (texts: string[]): Example[] => texts.map((text) => ({ text, kind: "document" }));
const ofEveryTopic = (list: "facts" | "changes" | "requests"): string[] =>
  Object.values(TOPICS).flatMap((topic) => topic[list]);

const byTopic = Object.fromEntries(
  Object.entries(TOPICS).map(([name, { facts, changes, requests }]) => [
    name,
    [...said([...facts, ...changes]), ...asked(requests)],
  ]),
) as Task<Topic>;

export const TASKS = {
  /** What a message wants of memory. */
  intent: {
    past: asked(PAST),
    request: asked([...REQUEST, ...ofEveryTopic("requests")]),
    general: asked(GENERAL),
    chats: asked(CHATS),
    latest: asked(LATEST),
    profile: asked(PROFILE),
  },
  /** What a sentence does. */
  act: {
    fact: said([...FACT, ...ofEveryTopic("facts")]),
    change: said([...CHANGE, ...ofEveryTopic("changes")]),
    instruction: said(INSTRUCTION),
    denial: said(DENIAL),
    other: said(OTHER),
    asking: asked([...GENERAL, ...PAST, ...REQUEST]),
  },
  /** Which side of a life a sentence or a message is about. */
  topic: { ...byTopic, none: [...said([...FACT, ...CHANGE, ...INSTRUCTION]), ...asked(REQUEST)] },
};

export type TaskName = keyof typeof TASKS;
export type LabelOf<Name extends TaskName> = keyof (typeof TASKS)[Name] & string;

export const mapTasks = <T>(make: (task: Task, name: TaskName) => T): Record<TaskName, T> => ({
  intent: make(TASKS.intent, "intent"),
  act: make(TASKS.act, "act"),
  topic: make(TASKS.topic, "topic"),
});
