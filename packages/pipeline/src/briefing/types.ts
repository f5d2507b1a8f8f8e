export type HostedTurn = { speaker: "user" | "assistant"; text: string };

/** A chat whose window is another program's, so that memlab can only add to it. */
export type HostedChat = {
  user: string;
  session: string;
  project: string;
  /** The most that may be added at one time, in tokens and in characters. */
  budget: number;
  longest: number;
  /** The model has just lost all that came before. */
  isEmptied?: boolean;
  /** A mark for the end of the chat so far. Marks grow with it. */
  end: number;
  /** The turns after a mark that the model still has, and a name for the last compaction among them. */
  turns(since: number): Promise<{ turns: HostedTurn[]; compaction?: string }>;
};

/** Call `markAsShown` once the text is on its way. A write may have to wait, and the prompt must not. */
export type Brief = { text: string; markAsShown(): Promise<void> };

export type Briefing = {
  /** The standing instructions and pins, and where the project left off. */
  atStart(chat: HostedChat): Promise<Brief>;
  /** What the prompt needs. */
  forPrompt(chat: HostedChat, prompt: string): Promise<Brief>;
};
