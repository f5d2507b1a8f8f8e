import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Brand } from "./header.tsx";
import { onSubmit } from "./shared/forms.ts";
import { tokenIn } from "./token.ts";

type Props = { wasRefused: boolean; onToken(token: string): void };

export function TokenForm({ wasRefused, onToken }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (): void => {
    const given = field.current!.value.trim();
    onToken(tokenIn(given) ?? given);
  };
  return (
    <main class="gate">
      <Brand />
      <form class="card stack" onSubmit={onSubmit(submit)}>
        <h2>This memory needs a token</h2>
        <p class="quiet">
          Paste the link that <code>memlab serve</code> printed, or the value of <code>MEMLAB_TOKEN</code>. It is kept
          for this tab only.
        </p>
        {wasRefused && (
          <p class="problem" role="alert">
            The server refused that token.
          </p>
        )}
        <label class="field">
          Token
          <input ref={field} type="password" autocomplete="off" required />
        </label>
        <button type="submit" class="primary">
          Open
        </button>
      </form>
    </main>
  );
}
