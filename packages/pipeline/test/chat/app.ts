// A chat application that knows the truth about its messages, and does at random all that real ones do to a history.
import { randomLcg } from "d3-random";

const STOCK = { user: ["yes", "go on", "Hi"], assistant: ["ok", "Done."] };

export class App {
  /** Whether it passes ids, and whether it always passes the whole history. */
  habits;
  /** Each tab holds its own copy of the history. */
  tabs = [[]];
  /** The messages that have been passed to `record`, and not given up since. */
  real = new Set();
  givenUp = new Set();
  /** What it did, for the message of a failure. */
  log = [];
  #random;
  #count = 0;
  #note;

  constructor(seed) {
    this.#random = randomLcg(seed * 2654435761);
    this.habits = { ids: this.chance(0.3), whole: this.chance(0.3), repeats: this.pick([0, 0.2, 0.5]) };
  }

  chance = (share) => this.#random() < share;
  upTo = (most) => Math.floor(this.#random() * (most + 1));
  pick = (items) => items[this.upTo(items.length - 1)];

  #message(role, content, id) {
    const count = ++this.#count;
    const words = this.chance(this.habits.repeats) ? this.pick(STOCK[role]) : `${role === "user" ? "Q" : "a"}${count}`;
    return { role, content: content ?? words, id: id ?? `m${count}` };
  }

  /** Some of the time it records the question before the model has answered, as the middleware does. */
  *#answer(tab) {
    if (this.chance(0.5)) yield tab;
    tab.push(this.#message("assistant"));
    yield tab;
  }

  #giveUp(messages) {
    for (const message of messages) if (this.real.delete(message)) this.givenUp.add(message);
  }

  *say(tab) {
    tab.push(this.#message("user"));
    yield* this.#answer(tab);
  }

  *regenerate(tab) {
    if (tab.length === 0) return;
    this.#giveUp([tab.pop()]);
    yield* this.#answer(tab);
  }

  *edit(tab) {
    if (tab.length === 0) return;
    const [question, ...rest] = tab.splice(2 * this.upTo(tab.length / 2 - 1));
    this.#giveUp([question, ...rest]);
    tab.push(this.#message("user", undefined, this.chance(0.5) ? question.id : undefined));
    yield* this.#answer(tab);
  }

  *clear(tab) {
    const [greeting, reply] = tab.splice(0);
    if (!greeting) return;
    tab.push(this.#message("user", greeting.content));
    tab.push(this.#message("assistant", this.chance(0.5) ? reply.content : undefined));
    yield tab;
  }

  *openTab(tab) {
    this.tabs[1] = [...tab];
    yield* this.say(this.tabs[1]);
  }

  /** The history as it is passed this time: cut at either end or in the middle, perhaps with a note in the gap. */
  windowOf(tab) {
    if (this.habits.whole || tab.length < 2) return [...tab];
    const end = this.chance(0.1) ? 1 + this.upTo(tab.length - 1) : tab.length;
    // The latest question is never cut, or the model could not have answered it.
    const start = Math.max(0, Math.min(end - 1 - this.upTo(7), end - 2 + (end % 2)));
    const head = tab.slice(0, Math.min(start, this.pick([0, 0, 1, 2, 2, start])));
    if (!this.#note || this.chance(0.3)) {
      this.#note = this.#message(this.pick(["user", "assistant"]), `note${this.#count}`);
    }
    const hasNote = head.length < start && this.chance(0.5);
    return [...head, ...(hasNote ? [this.#note] : []), ...tab.slice(start, end)];
  }

  /**
   * Notes that these messages, from this tab, are about to be recorded. A tab that was not told of a change makes the
   * old message real again. Nothing tells a second answer to the very same conversation, or to a window that reads
   * just like it, from a regeneration. Nor a second edit of one message from an edit of the first. Those count as replacing.
   */
  passed(window, tab) {
    const words = (messages) => messages.map(({ content }) => content).join();
    for (const message of window.filter((it) => tab.includes(it) && !this.real.has(it))) {
      const before = tab.slice(0, tab.indexOf(message));
      const shown = window.slice(0, window.indexOf(message));
      const readings = () => (this.habits.ids ? [before.at(-1).id] : [words(before), words(shown)]);
      message.answers = message.role === "assistant" ? readings() : [];
      const isRival = (other) =>
        (this.habits.ids && other.id === message.id) || other.answers.some((it) => message.answers.includes(it));
      this.#giveUp([...this.real].filter(isRival));
      this.real.add(message);
    }
    return window.map(({ role, content, id }) => ({ role, content, ...(this.habits.ids && { id }) }));
  }
}
