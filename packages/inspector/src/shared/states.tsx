import type { ComponentChildren, VNode } from "preact";
import { Text } from "./text.tsx";
import type { Loaded } from "./use-load.ts";

/** A message may quote a user's text. */
export const Problem = ({ error, retry }: { error?: Error; retry?(): void }): VNode | null =>
  error ? (
    <p class="problem" role="alert">
      <Text>{error.message}</Text>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </p>
  ) : null;

/** What stands in for a value that has not come. */
export const Status = ({ of: { value, error, isLoading, reload } }: { of: Loaded<unknown> }): VNode =>
  isLoading && value === undefined ? (
    <p class="loading" role="status">
      Loading…
    </p>
  ) : (
    <Problem error={error} retry={reload} />
  );

export const Empty = ({ title, children }: { title: string; children?: ComponentChildren }): VNode => (
  <div class="empty">
    <h2>{title}</h2>
    <p>{children}</p>
  </div>
);

export const KeywordsOnly = ({ because }: { because?: { message: string } }): VNode | null =>
  because ? (
    <p class="note">
      This went by keyword alone. <Text>{because.message}</Text>
    </p>
  ) : null;
