import type { UserStats } from "@agent-memlab/core";
import type { VNode } from "preact";
import { counted, visible } from "./shared/wording.ts";
import { VIEWS, type View } from "./use-view.ts";

export const Brand = (): VNode => (
  <h1 class="brand">
    <img src="inspector/icon.svg" alt="" width="22" height="22" />
    memlab
  </h1>
);

type Props = { users: UserStats[]; user?: string; view: View; onUser(user: string): void; onImport(): void };

export function Header({ users, user, view, onUser, onImport }: Props): VNode {
  return (
    <header class="top">
      <Brand />
      {user !== undefined && (
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <a key={name} href={`#${name.toLowerCase()}`} aria-current={name === view ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
      )}
      {user !== undefined && (
        <select aria-label="User" value={user} onChange={({ currentTarget }) => onUser(currentTarget.value)}>
          {users.map((it) => (
            <option key={it.user} value={it.user}>
              {visible(it.user)} · {counted(it.memories, "memory")}
            </option>
          ))}
        </select>
      )}
      <button type="button" onClick={onImport}>
        Import
      </button>
    </header>
  );
}
