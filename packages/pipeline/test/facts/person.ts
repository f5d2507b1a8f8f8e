import { describe } from "vitest";
import { day, openSqlite } from "../../../store/test/support/helpers.ts";
import { openPostgres, postgresSetting, usePostgres } from "../../../store/test/support/postgres.ts";
import { ann, chat, open } from "../chat/chat.ts";
import { honestModel } from "./model.ts";

export const { user } = ann;

export function onBothStores(name, suite) {
  describe("SQLite", () => suite(() => openSqlite(":memory:")));
  const serverUrl = postgresSetting("MEMLAB_TEST_POSTGRES", `the tests of ${name} on Postgres`);
  describe.skipIf(!serverUrl)("Postgres", () => {
    const newSchema = usePostgres(serverUrl);
    suite(async () => openPostgres(await newSchema()));
  });
}

/** A memory with a model. `tell` records each text in a chat of its own, a day after the last. */
export async function learning(options = {}) {
  const prompts = [];
  const { extract = honestModel, store } = options;
  const watched = (prompt, more) => prompts.push(prompt) && extract(prompt, more);
  const opened = await open({ ...(store && { path: undefined }), ...options, extract: watched });
  const { memory, stored } = opened;
  let days = 0;
  const facts = async () => (await stored()).filter(({ sources }) => sources);
  return {
    ...opened,
    prompts,
    facts,
    factTexts: async () => (await facts()).map(({ text }) => text),
    idOf: async (words) => (await stored()).find(({ text }) => text.includes(words)).id,
    learn: (more) => memory.learn({ user, ...more }),
    recall: async (question, more) => (await memory.recall(question, { user, budget: 300, ...more })).text,
    async tell(...texts) {
      for (const text of texts)
        await memory.record(chat(text, "Noted."), { ...ann, session: `s${++days}`, at: day(days) });
    },
  };
}
