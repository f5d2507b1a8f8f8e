import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useScope } from "./scope.ts";
import { Status } from "./states.tsx";
import { useLoad } from "./use-load.ts";

type Props<Page> = {
  load(cursor: string | undefined, signal: AbortSignal): Promise<Page>;
  children(page: Page): VNode;
};

/** Shows one page at a time, so the document stays small however far back one goes. Give it a `key` for each list. */
export function Pages<Page extends { cursor?: string }>({ load, children }: Props<Page>): VNode {
  const { revision } = useScope();
  const [cursors, setCursors] = useState<string[]>([]);
  const top = useRef<HTMLDivElement>(null);
  const page = useLoad((signal) => load(cursors.at(-1), signal), [cursors, revision]);
  const next = page.value?.cursor;

  function turn(to: string[]): void {
    if (page.isLoading) return;
    setCursors(to);
    top.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  return (
    <div ref={top} tabIndex={-1} aria-busy={page.isLoading}>
      <Status of={page} />
      {page.value && children(page.value)}
      {(next || cursors.length > 0) && (
        <nav class="spread pager" aria-label="Pages">
          <button type="button" disabled={cursors.length === 0} onClick={() => turn(cursors.slice(0, -1))}>
            Newer
          </button>
          <span class="quiet">Page {cursors.length + 1}</span>
          <button type="button" disabled={!next} onClick={() => turn([...cursors, next!])}>
            Older
          </button>
        </nav>
      )}
    </div>
  );
}
