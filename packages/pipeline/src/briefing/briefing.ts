import { type Hit, PROJECT_FIELD } from "@agent-memlab/core";
import { defaultLayout } from "@agent-memlab/format";
import { load } from "../chat/block.ts";
import { endsOf, inContext } from "../chat/follow-up.ts";
import { quoteOf } from "../chat/quotes.ts";
import { packContext } from "../context.ts";
import { recall } from "../recall.ts";
import { sharedLayout } from "../shared-layout.ts";
import { inStoredOrder } from "../stored-order.ts";
import type { Wiring } from "../wiring.ts";
import { type Held, readHeld } from "./held.ts";
import { leftOff } from "./left-off.ts";
import type { Brief, Briefing, HostedChat } from "./types.ts";

type Block = { text: string; tokens: number; kept: Hit[] };

const LEFT_OFF = "Where this project left off, in an earlier chat:";
/** Rules that find no room at the start come with the first prompt. */
const RULES_SHARE = 0.6;

async function recallFor(wiring: Wiring, chat: HostedChat, held: Held, prompt: string, budget: number): Promise<Block> {
  const { user, session, project } = chat;
  const earlier = held.turns
    .filter(({ text }) => text !== prompt)
    .map(({ speaker, text }) => ({ role: speaker, text }));
  const layout = sharedLayout(wiring.tokenizer, Date.now(), wiring.timeZone);
  const stages = { ...wiring, layout, decompose: inContext(wiring.decompose, earlier) };
  const request = { user, budget, timeZone: wiring.timeZone, chat: { session, project, skip: held.has } };
  const { kept } = await recall(stages, endsOf(prompt), request);
  // As in `prepare`, this masks the credentials in them.
  const [memories, render] = await load(
    stages,
    [user],
    kept.map((hit) => quoteOf(hit, user)),
  );
  const text = memories.length > 0 ? `${render(memories)}\n` : "";
  return { text, tokens: wiring.tokenizer(text), kept };
}

async function whereItLeftOff(wiring: Wiring, chat: HostedChat, isHeld: Held["has"], budget: number): Promise<Block> {
  const { store, pack, tokenizer, timeZone } = wiring;
  const { watch, layout } = inStoredOrder(defaultLayout({ header: LEFT_OFF, tokenizer, timeZone }));
  const scope = { user: chat.user, metadata: { [PROJECT_FIELD]: chat.project } };
  const hits = await store.read(scope, (corpus) => leftOff(watch(corpus), budget));
  return packContext(
    hits.filter((hit) => !isHeld(hit)),
    { user: chat.user, pack, layout, budget, timeZone },
  );
}

/** Packs again with a smaller budget while the text is too long, as it can be with long tokens or after masking. */
async function briefOf(chat: HostedChat, held: Held, write: (budget: number) => Promise<Block[]>): Promise<Brief> {
  for (let { budget } = chat; ; ) {
    const blocks = await write(budget);
    const text = blocks.map((block) => block.text).join("");
    const tokens = blocks.reduce((sum, block) => sum + block.tokens, 0);
    if (text.length <= chat.longest && tokens <= chat.budget) {
      return { text, markAsShown: () => held.add(blocks.flatMap(({ kept }) => kept)) };
    }
    budget = Math.floor(0.9 * Math.min(budget, tokens) * Math.min(1, chat.longest / text.length));
  }
}

export const briefingOn = (wiring: Wiring): Briefing => ({
  async atStart(chat) {
    const held = await readHeld(wiring, chat);
    return briefOf(chat, held, async (budget) => {
      const rules = await recallFor(wiring, chat, held, "", Math.floor(budget * RULES_SHARE));
      const whole = new Set(rules.kept.filter(({ excerpt }) => !excerpt).map(({ memory }) => memory.id));
      const isHeld: Held["has"] = (hit) => whole.has(hit.memory.id) || held.has(hit);
      return [rules, await whereItLeftOff(wiring, chat, isHeld, Math.max(0, budget - rules.tokens))];
    });
  },

  async forPrompt(chat, prompt) {
    const held = await readHeld(wiring, chat, prompt);
    return briefOf(chat, held, async (budget) => [await recallFor(wiring, chat, held, prompt, budget)]);
  },
});
