import { memoise, type Store } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";

export type ChatId = { user: string; session: string };

export type ChatCache<Value> = {
  /** Removes the value, so that a second call on the chat meanwhile works from nothing and shares nothing. */
  take(store: Store, chat: ChatId): Value | undefined;
  put(store: Store, chat: ChatId, value: Value): void;
};

const MOST_CHATS = 1000;

const keyOf = ({ user, session }: ChatId): string => JSON.stringify([user, session]);

/** Keeps a value for each of a store's most recent chats, up to about `mostBytes` for the store. */
export function chatCache<Value extends object>(
  mostBytes: number,
  bytesOf: (value: Value) => number,
): ChatCache<Value> {
  const cacheOf = memoise(
    (_store: Store) =>
      new LRUCache<string, Value>({
        max: MOST_CHATS,
        maxSize: mostBytes,
        sizeCalculation: (value, key) => key.length + bytesOf(value),
      }),
  );
  return {
    take(store, chat) {
      const value = cacheOf(store).get(keyOf(chat));
      cacheOf(store).delete(keyOf(chat));
      return value;
    },
    put: (store, chat, value) => void cacheOf(store).set(keyOf(chat), value),
  };
}
