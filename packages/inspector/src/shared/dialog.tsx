import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

type Props = { title: string; onClose(): void; children: ComponentChildren };

/** The browser keeps focus inside it, and closes it on Escape. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    // The page is inert until the dialog has gone. By then the opener may have gone too.
    return () =>
      queueMicrotask(() =>
        (opener?.isConnected ? opener : document.querySelector("main"))?.focus({ preventScroll: true }),
      );
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <header class="spread">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="plain" onClick={onClose}>
          Close
        </button>
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
