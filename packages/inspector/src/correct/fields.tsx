import type { Memory } from "@agent-memlab/core";
import type { VNode } from "preact";
import { written } from "../shared/dates.ts";
import { useScope } from "../shared/scope.ts";
import { Text } from "../shared/text.tsx";

export function Fields({ memory: { id, at, session, expiresAt, metadata } }: { memory: Memory }): VNode {
  const { timeZone } = useScope();
  const fields = {
    Said: at && written(at, "moment", timeZone),
    Expires: expiresAt && written(expiresAt, "moment", timeZone),
    Session: session,
    Metadata: metadata && JSON.stringify(metadata),
    Id: id,
  };
  return (
    <dl>
      {Object.entries(fields).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <Text>{value}</Text>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
