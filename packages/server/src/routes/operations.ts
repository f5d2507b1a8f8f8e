import { draftSchema, MemlabError, nameSchema, validate } from "@agent-memlab/core";
import { prepareOptions, recordOptions, schemas } from "@agent-memlab/pipeline";
import * as z from "zod";
import { authorise } from "../guards/access.ts";
import { grantSchema, tokenFor } from "../guards/tokens.ts";
import { chatFields, formatOf, stateField, strategyField, strategyOf } from "./chat-fields.ts";
import { fieldsOf } from "./fields.ts";
import type { Operation } from "./operation.ts";
import * as results from "./results.ts";

const { text, speaker, at, session, key, pinned, metadata, expiresAt } = draftSchema.shape;
const patch = z.strictObject({ text: text.optional(), speaker, at, session, key, pinned, metadata, expiresAt });

// A write is not given the signal: a client that leaves cannot know how far it got.
export const OPERATIONS: Operation[] = [
  {
    name: "add",
    description: "Stores one memory or a list, all or none, and returns their ids.",
    input: fieldsOf(schemas.addOptions, { memories: z.union([z.array(draftSchema), draftSchema]) }),
    output: z.array(z.string()),
    run: ({ memories, ...options }, { memory }) => memory.add(memories, options),
  },
  {
    name: "recall",
    description: "Gives what a question needs, as text for a prompt, within a budget of tokens.",
    input: fieldsOf(schemas.recallOptions, { question: schemas.questionSchema }),
    output: results.contextResult,
    run: ({ question, budget, ...options }, { memory, signal }) =>
      memory.recall(question, { ...options, budget, signal }),
  },
  {
    name: "profile",
    description: "Gives the person's standing instructions, and who they are now.",
    input: fieldsOf(schemas.profileOptions),
    output: results.contextResult,
    run: ({ budget, ...options }, { memory, signal }) => memory.profile({ ...options, budget, signal }),
  },
  {
    name: "prepare",
    description:
      "Packs a chat into its window, with what the last question needs from everything older. It stores nothing.",
    input: fieldsOf(prepareOptions, { ...chatFields, strategy: strategyField, state: stateField }),
    output: results.preparedResult,
    run: ({ messages, format, strategy, session, budget, ...options }, { memory, signal }) =>
      memory.prepare(messages, {
        ...{ ...options, session, budget, signal },
        format: formatOf(format, messages),
        strategy: strategyOf(strategy),
      }),
  },
  {
    name: "record",
    description: "Stores the turns of a chat that are not stored yet, and follows edits and regenerations.",
    input: fieldsOf(recordOptions, chatFields),
    output: results.recordedResult,
    run: ({ messages, format, session, ...options }, { memory }) =>
      memory.record(messages, { ...options, session, format: formatOf(format, messages) }),
  },
  {
    name: "learn",
    description: "Has the server's language model read the turns that it has not read, and stores the facts.",
    input: fieldsOf(schemas.learnOptions),
    output: results.learntResult,
    run(options, { memory, canLearn, signal }) {
      if (canLearn) return memory.learn({ ...options, signal });
      const message =
        "This server has no language model. Start it with --llm-url and --llm, or a --config with extract.";
      throw new MemlabError("INVALID_INPUT", message);
    },
  },
  {
    name: "get",
    description: "Gives one memory, or null.",
    input: fieldsOf(schemas.getOptions, { id: nameSchema }),
    output: results.memoryResult.nullable(),
    run: ({ id, ...options }, { memory }) => memory.get(id, options),
  },
  {
    name: "update",
    description: "Changes a memory in place, and erases its old text. In the patch, null removes a field.",
    input: fieldsOf(schemas.updateOptions, { id: nameSchema, patch }),
    output: results.memoryResult,
    run: ({ id, patch, ...options }, { memory }) => memory.update(id, patch, options),
  },
  {
    name: "find",
    description: "Gives all that is about a subject, with copies, replies and old values.",
    input: fieldsOf(schemas.findOptions, { subject: schemas.subjectSchema }),
    output: z.array(results.memoryResult),
    run: ({ subject, ...options }, { memory, signal }) => memory.find(subject, { ...options, signal }),
  },
  {
    name: "list",
    description: "Gives a page of memories. Pass its cursor back for the next.",
    input: fieldsOf(schemas.listOptions),
    output: results.pageResult,
    run: (options, { memory }) => memory.list(options),
  },
  {
    name: "sessions",
    description: "Gives the user's sessions, newest first.",
    input: fieldsOf(schemas.sessionsOptions),
    output: z.array(results.sessionResult),
    run: (options, { memory }) => memory.sessions(options),
  },
  {
    name: "forget",
    description: "Erases by exactly one of ids, key, session, filter and all, and counts what went, with its facts.",
    input: fieldsOf(schemas.forgetOptions),
    output: z.int(),
    run: ({ all, ...options }, { memory }) => memory.forget({ ...options, all }),
  },
  {
    name: "stats",
    description: "Counts memories, sessions and missing vectors: the user's, or those of all whom the token covers.",
    input: fieldsOf(schemas.statsOptions),
    output: results.statsResult,
    access: "any-token",
    async run(options, { memory, grant }) {
      const user = options.user ?? grant.user;
      authorise(grant, { user });
      const stats = await memory.stats({ ...options, user });
      // The store's size tells of other users.
      return grant.user === undefined ? stats : { ...stats, bytes: undefined };
    },
  },
  {
    name: "reindex",
    description: "Rebuilds every user's keyword index and vectors. It needs the server's own token.",
    input: fieldsOf(schemas.reindexOptions),
    output: z.null(),
    access: "every-user",
    run: (options, { memory }) => memory.reindex(options as object),
  },
  {
    name: "token",
    description: "Makes a token that is limited to one user. It needs the server's own token.",
    input: grantSchema,
    output: z.looseObject({ token: z.string() }),
    access: "every-user",
    run: async (grant, { secret }) => ({ token: tokenFor(secret, validate(grantSchema, grant, "options")) }),
  },
];
