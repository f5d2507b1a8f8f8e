// A LangChain message comes as an instance, as its JSON, as a message store keeps it, or as a plain object.
import { isObject } from "./content.ts";
import type { Raw } from "./format.ts";

const TYPES = /^(human|ai|system|tool|function|generic)$/;
const CLASSES = /^(Human|AI|System|Tool|Function|Chat)Message(Chunk)?$/;

const isInstance = (message: Raw): boolean => Array.isArray(message.lc_namespace);
const isSerialised = ({ lc, id, kwargs }: Raw): boolean => lc === 1 && Array.isArray(id) && isObject(kwargs);
const isStored = ({ type, data, content }: Raw): boolean => TYPES.test(type) && isObject(data) && content === undefined;

/** Only a `generic` message has a role as well as a type. */
export const isLangchainMessage = (message: Raw): boolean =>
  isInstance(message) ||
  isSerialised(message) ||
  (TYPES.test(message.type) && (!message.role || message.type === "generic"));

/** The message's `type`, `content` and other fields, out of whatever wraps them. */
export function langchainFields(message: Raw): Raw {
  if (isStored(message)) return { ...message.data, type: message.type };
  if (!isSerialised(message)) return message;
  const type = CLASSES.exec(message.id.at(-1))?.[1]?.toLowerCase().replace("chat", "generic");
  return { content: message.kwargs.content_blocks, ...message.kwargs, type };
}

/** A copy with some fields changed, in the same wrapping or of the same class. */
export function withFields(message: Raw, fields: Raw): Raw {
  if (isStored(message)) return { ...message, data: { ...message.data, ...fields } };
  if (isSerialised(message)) return { ...message, kwargs: { ...message.kwargs, ...fields } };
  if (!isInstance(message)) return { ...message, ...fields };
  // Not through the constructor, which changes its argument and works calls out again from the content.
  const copy = Object.create(Object.getPrototypeOf(message));
  return Object.assign(copy, message, fields, { lc_kwargs: { ...message.lc_kwargs, ...fields } });
}
