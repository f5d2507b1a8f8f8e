/** A provider's message or part, as JSON whose fields have yet to be looked at. */
// biome-ignore lint/suspicious/noExplicitAny: the formats' shapes are narrowed field by field where they are read
export type Raw = Record<string, any>;

/** Content that no tokenizer can count. `bytes` is 0 for a link or a file id. */
export type Media = {
  type: "image" | "thumbnail" | "audio" | "video" | "document" | "text" | "encrypted";
  bytes: number;
  /** Of an image, in pixels, if they can be read. */
  width?: number;
  height?: number;
  /** Of a PDF, if they can be counted. */
  pages?: number;
  /** The type of a part that memlab does not know, which is priced as a document of unknown size. */
  unknownPart?: string;
};

/** Media as a message holds it, not yet measured. `data` is base64, a data URL or bytes. */
export type Attachment = Media & { data?: string | Uint8Array; isPdf?: boolean };

export type Provider = "openai" | "anthropic" | "google";

/** What the model will be charged for. */
export type Payload = { texts: string[]; media: Attachment[] };

export type Part = Payload & {
  /** `thinking` is reasoning whose signature holds only while everything before it is unchanged. */
  kind: "text" | "reasoning" | "thinking" | "call" | "result" | "compaction" | "other";
  raw: Raw;
  /** What a call and its result have in common. */
  link?: string;
  /** Tells apart calls that share a link. */
  id?: string;
  /** A call or result that is valid without its other half, as when the provider runs the tool. */
  optional?: boolean;
  /** On a request for approval: the link of the call that waits for it. */
  approves?: string;
};

/** A message with the role `user` that carries results is `tool` here, even when a person's words follow them. */
export type Role = "system" | "human" | "assistant" | "tool";

export type Reading = {
  role: Role;
  parts: Part[];
  /** A system message that is valid only after a user message. */
  followsUser?: true;
  /** A system message that the model no longer sees once another user message follows. */
  expires?: boolean;
};

export type Rules = {
  /** Where a call's results must be: all in the next message, in the next few, or anywhere after it. */
  results: "next message" | "next messages" | "anywhere";
  opensOnHuman?: boolean;
  /** A message with calls may not follow another from the assistant. */
  callsOpenReply?: boolean;
  neverEndsOnAssistant?: boolean;
  /** The last human message is pinned whether or not the caller asks. */
  needsCurrentTurn?: boolean;
  /** Reasoning is a message of its own, which is invalid without the one after it. */
  reasoningLeads?: boolean;
};

/** One provider's way of marking the end of a prefix to cache. */
export type CacheMarkers = {
  /** The markers in messages, a system prompt or a list of tools. */
  in(value: unknown): Raw[];
  /** The message with a marker at its end, or undefined if it cannot take one. `later` are the markers after it. */
  add(message: Raw, later: readonly Raw[]): Raw | undefined;
};

/** All that the packer knows of a provider. No method changes its arguments. */
export interface Format {
  readonly name: string;
  /** What a message looks like, for errors. */
  readonly shape: string;
  readonly rules: Rules;
  /** Whose prices apply to media. A format that serves them all names none. */
  readonly provider?: Provider;
  /** Whether a tool's definition can be kept out of the prompt until a search finds it. */
  readonly defersTools?: boolean;
  /** Whether the message has something that only this format has. */
  recognises(message: Raw): boolean;
  /** Undefined for a message that is not of this format. */
  read(message: Raw): Reading | undefined;
  /** The message with these parts in place of its own. */
  withParts(message: Raw, parts: Raw[]): Raw;
  /** The result with this text as its whole content, or undefined if it cannot hold text. */
  withResultText(result: Raw, text: string): Raw | undefined;
  /** The human message with this text ahead of the person's words. */
  withPreface(message: Raw, text: string): Raw;
  humanMessage(text: string): Raw;
  /** Applies limits that hold for a request as a whole. `beside` is the system prompt and the tools. */
  withinLimits?(messages: Raw[], beside: unknown[]): Raw[];
  /** For `cache: true`: one for each provider that reads this format and takes markers. */
  readonly cacheMarkers?: readonly CacheMarkers[];
}
