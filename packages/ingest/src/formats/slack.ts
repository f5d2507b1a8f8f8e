import { digest, draftNamer, toDraft } from "@agent-memlab/core";
import {
  type Fields,
  type FileReading,
  type FoundMemory,
  isFields,
  type JsonFormat,
  type ReadOptions,
} from "../reading.ts";
import { DAMAGED_ENTRY } from "./chat.ts";
import { asName, NAMES, partsOf, valueNamed } from "./fields.ts";

/** Seconds and a counter, which together also name a message within its channel. */
const SLACK_TIME = /^\d{9,10}\.\d{6}$/;
/** Subtypes for what happened to a channel, where the others are kinds of speech. */
const NOTICE = /^(channel|group)_|^bot_(add|remove)$|^(un)?pinned_item$|^(tombstone|message_(changed|deleted))$/;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

const firstText = (...values: unknown[]): string | undefined =>
  values.find((value): value is string => typeof value === "string" && value.trim() !== "");

/** By id, the names of those who have a profile beside any of their messages. */
function peopleIn(messages: Fields[]): Map<unknown, string> {
  const people = new Map<unknown, string>();
  for (const { user, user_profile: profile } of messages) {
    const name = isFields(profile) && firstText(profile.real_name, profile.display_name, profile.name);
    if (name) people.set(user, name);
  }
  return people;
}

/** Slack writes mentions and links as `<target|label>`, and escapes those brackets elsewhere. */
const asShown = (text: string, people: Map<unknown, string>): string =>
  text
    .replace(/<([@#!]|(?=https?:|mailto:|tel:))([^<>|]+)(?:\|([^<>]*))?>/g, (_, sign: string, target, label) => {
      if (sign === "") return label && !target.endsWith(label) ? `${label} (${target})` : label || target;
      if (sign === "!") return label || `@${target}`;
      return sign + (people.get(target) ?? (label || target));
    })
    .replace(/&(lt|gt|amp);/g, (entity) => ENTITIES[entity]!);

/** Profiles, reactions and the text again as rich blocks would outweigh the message. */
const plainValuesOf = (metadata: Fields = {}): Fields =>
  Object.fromEntries(Object.entries(metadata).filter(([, value]) => typeof value !== "object"));

function* read(records: unknown[], reading: FileReading): Generator<FoundMemory> {
  const messages = records.filter(isFields);
  reading.skip(DAMAGED_ENTRY, records.length - messages.length);
  const people = peopleIn(messages);
  const name = draftNamer();
  let chat: string | undefined;

  for (const [index, message] of messages.entries()) {
    const { user, username, bot_profile: bot, bot_id, subtype, channel, ts } = message;
    if (NOTICE.test(firstText(subtype) ?? "")) {
      reading.skip("notice about the channel");
      continue;
    }
    for (const { memory } of partsOf(message, NAMES, reading)) {
      const text = reading.speech(asShown(firstText(memory.text) ?? "", people));
      if (!text) continue;
      // Named as the plain record that it also is, so that a file which was once imported as such is not stored twice.
      const record = name(toDraft(memory, "memory"));
      const speaker = people.get(user) ?? firstText(username, isFields(bot) && bot.name, asName(user), bot_id);
      const at = reading.date(ts, `the ts of message ${index + 1}`) ?? memory.at;
      // An export names the channel only in its folder, so the chat is known by how it begins.
      chat ??= `chat-${digest(JSON.stringify([speaker, at, text]))}`;
      const session = record.session ?? firstText(channel) ?? chat;
      yield { memory: { ...record, text, speaker, at, session, metadata: plainValuesOf(record.metadata) } };
    }
  }
}

/** Here `user` is who spoke. A record that names a speaker or an owner besides, or that memlab stored, is a memory. */
function isMessage(record: Fields, { textField = "text" }: ReadOptions = {}): boolean {
  const { type, ts, user, bot_id, subtype } = record;
  if (textField !== "text" || valueNamed(record, [...NAMES.speaker, ...NAMES.storedAt, "userid"])) return false;
  const isChat = type === "message" || "user_profile" in record || (typeof ts === "string" && SLACK_TIME.test(ts));
  return isChat && valueNamed(record, ["text"]) !== undefined && (user ?? bot_id ?? subtype) !== undefined;
}

/** A day of a channel in a workspace's export, or any list of such messages. */
export const slackDay: JsonFormat = {
  format: "Slack messages",
  matches: isMessage,
  together: true,
  read: (records, reading) => read(records as unknown[], reading),
};

const messagesIn = (page: unknown): unknown[] =>
  isFields(page) && Array.isArray(page.messages) ? page.messages : [null];

/** What the API's `conversations.history` returns. */
export const slackHistory: JsonFormat = {
  format: "Slack messages",
  matches: (page) => messagesIn(page).some((message) => isFields(message) && isMessage(message)),
  read: (page, reading) => read(messagesIn(page), reading),
};
