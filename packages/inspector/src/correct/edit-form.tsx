import type { Memory } from "@agent-memlab/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../api.ts";
import { onSubmit } from "../shared/forms.ts";
import { useScope } from "../shared/scope.ts";
import { Problem, Status } from "../shared/states.tsx";
import { useAction } from "../shared/use-action.ts";
import { useLoad } from "../shared/use-load.ts";
import { counted } from "../shared/wording.ts";
import { Sample } from "./sample.tsx";

type Changes = Partial<Record<"text" | "speaker" | "key", string>>;

export function EditForm({ memory, onDone }: { memory: Memory; onDone(): void }): VNode {
  const { user, changed } = useScope();
  const { id } = memory;
  // Only what was typed in is sent, so that another writer's change to another field stays.
  const [changes, setChanges] = useState<Changes>({});
  const textArea = useRef<HTMLTextAreaElement>(null);
  const saving = useAction();
  const preview = useLoad((signal) => call("inspect/forget-preview", { user, ids: [id] }, signal), []);
  const facts = preview.value?.facts;
  useLayoutEffect(() => textArea.current!.focus(), []);

  const bound = (name: keyof Changes): object => ({
    value: changes[name] ?? memory[name] ?? "",
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      setChanges({ ...changes, [name]: currentTarget.value }),
  });
  async function save(): Promise<void> {
    const patch = Object.fromEntries(Object.entries(changes).map(([name, value]) => [name, value || null]));
    await call("v1/update", { user, id, patch, keywordFallback: true });
    changed("Saved.");
    onDone();
  }
  return (
    <form class="stack" onSubmit={onSubmit(() => saving.run(save))}>
      <label class="field">
        Text
        <textarea ref={textArea} dir="auto" rows={5} required {...bound("text")} />
      </label>
      <div class="pair">
        <label class="field">
          Speaker
          <input type="text" {...bound("speaker")} />
        </label>
        <label class="field">
          Key
          <input type="text" {...bound("key")} />
        </label>
      </div>
      {preview.error && <Status of={preview} />}
      {facts && (
        <Sample of={facts} title={`A new text or speaker erases the ${counted(facts.count, "fact")} learnt from it`} />
      )}
      <Problem error={saving.error} />
      <footer>
        <button type="button" onClick={onDone}>
          Cancel
        </button>
        <button type="submit" class="primary">
          {saving.isBusy ? "Saving…" : "Save"}
        </button>
      </footer>
    </form>
  );
}
