import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { upload } from "../api.ts";
import { Dialog } from "../shared/dialog.tsx";
import { onSubmit } from "../shared/forms.ts";
import { useAction } from "../shared/use-action.ts";
import { FileProgress, type FileState } from "./file-progress.tsx";

type Props = {
  files: File[];
  user: string;
  onFiles(files: File[]): void;
  onImported(user: string): void;
  /** An import goes on after the dialog is closed, and its failure must still be seen. */
  onFailed(error: Error): void;
  onClose(): void;
};

export function ImportDialog({ files, user: current, onFiles, onImported, onFailed, onClose }: Props): VNode {
  const [user, setUser] = useState(current);
  const [states, setStates] = useState(new Map<File, FileState>());
  const importing = useAction();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  const waiting = files.filter((file) => !states.get(file)?.report);

  async function importAll(): Promise<void> {
    for (const file of waiting) {
      const show = (state: FileState): void => setStates((others) => new Map(others).set(file, state));
      show({ sent: 0 });
      try {
        show({ report: await upload(file, user, (sent) => show({ sent })) });
        onImported(user);
      } catch (error) {
        show({ error: error as Error });
        if (!isOpen.current) onFailed(error as Error);
      }
    }
  }
  const isDone = files.length > 0 && waiting.length === 0;
  return (
    <Dialog title="Import" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => (isDone ? onClose() : importing.run(importAll)))}>
        <label class="field">
          Chat exports, notes, CSV or JSON Lines. You can also drop them on the page.
          <input
            type="file"
            multiple
            required={files.length === 0}
            onChange={({ currentTarget }) => onFiles([...currentTarget.files!])}
          />
        </label>
        <label class="field">
          Into the memory of
          <input
            type="text"
            required
            maxLength={512}
            value={user}
            onInput={({ currentTarget }) => setUser(currentTarget.value)}
          />
        </label>
        <ul class="stack" aria-label="Files" aria-live="polite">
          {files.map((file) => (
            <FileProgress key={file} name={file.name} {...states.get(file)} />
          ))}
        </ul>
        <footer>
          <button type="submit" class="primary">
            {importing.isBusy ? "Importing…" : isDone ? "Done" : "Import"}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
