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
  // Escape fires `cancel` at once, but `close` is queued, and may come after the key that opens the next dialog.
  // A file input's `cancel` bubbles up to here too.
  function dismiss({ target }: Event): void {
    if (target === dialog.current) onClose();
  }
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={dismiss} onClose={dismiss}>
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
