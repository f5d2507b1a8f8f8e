import type { ForgetTarget } from "@agent-memlab/server";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export type Asked = { question: string; budget: number };

/** Whose memories are on show, and what any part of the page can do with them. */
type UserScope = {
  user: string;
  /** The server's, so that dates on the page agree with those in a context. */
  timeZone: string;
  /** Rises with each change to the store. Whatever is loaded depends on it. */
  revision: number;
  changed(notice: string): void;
  notify(notice: string): void;
  open(id: string): void;
  /** Shows what would go, and asks. */
  forget(target: ForgetTarget | { subject: string }): void;
};

export const ScopeContext = createContext<UserScope | undefined>(undefined);
export const useScope = (): UserScope => useContext(ScopeContext)!;
