import type { UserStats } from "@agent-memlab/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ImportDialog } from "./correct/import-dialog.tsx";
import { useDroppedFiles } from "./correct/use-dropped-files.ts";
import { Header } from "./header.tsx";
import { Empty, Status } from "./shared/states.tsx";
import { Text } from "./shared/text.tsx";
import { counted, number } from "./shared/wording.ts";
import { userOfToken } from "./token.ts";
import { useUsers } from "./use-users.ts";
import { useView } from "./use-view.ts";
import { Workspace } from "./workspace.tsx";

const NOTICE_MS = 5000;

const Embedding = ({ memories, unembedded }: UserStats): VNode => (
  <p class="note embedding">
    <progress aria-label="Vectors made" max={memories} value={memories - unembedded} />
    Making vectors: {number(memories - unembedded)} of {counted(memories, "memory")}. The rest are found by keyword
    until then.
  </p>
);

export function Inspector(): VNode {
  const [revision, setRevision] = useState(0);
  const [chosen, setChosen] = useState(sessionStorage.getItem("memlab-user"));
  const [importing, setImporting] = useState<File[]>();
  const [notice, setNotice] = useState("");
  const view = useView();
  const users = useUsers(revision);
  const isDragging = useDroppedFiles(setImporting);
  const stats = users.value?.find(({ user }) => user === chosen) ?? users.value?.[0];

  function choose(user: string): void {
    sessionStorage.setItem("memlab-user", user);
    setChosen(user);
  }
  function changed(what: string): void {
    setRevision((count) => count + 1);
    setNotice(what);
  }
  useEffect(() => {
    const timer = setTimeout(() => setNotice(""), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice, revision]);

  return (
    <>
      <Header
        users={users.value ?? []}
        user={stats?.user}
        view={view}
        onUser={choose}
        onImport={() => setImporting([])}
      />
      <main tabIndex={-1}>
        <Status of={users} />
        {users.isEmbedding && stats && stats.unembedded > 0 && <Embedding {...stats} />}
        {stats && (
          <Workspace
            key={stats.user}
            stats={stats}
            view={view}
            revision={revision}
            changed={changed}
            notify={setNotice}
          />
        )}
        {users.value?.length === 0 && (
          <Empty title="Nothing is remembered yet">
            Drop a chat export, notes or JSON Lines on this page. To look around first, run{" "}
            <code>memlab serve --demo</code>.
            <button type="button" class="primary" onClick={() => setImporting([])}>
              Import a file
            </button>
          </Empty>
        )}
      </main>
      {importing && (
        <ImportDialog
          files={importing}
          user={stats?.user ?? userOfToken() ?? "default"}
          onFiles={setImporting}
          onImported={(user) => {
            choose(user);
            changed("Imported.");
          }}
          onFailed={(error) => setNotice(`Not imported. ${error.message}`)}
          onClose={() => setImporting(undefined)}
        />
      )}
      {isDragging && <div class="drop">Drop to import</div>}
      <output class="notice">{notice && <Text>{notice}</Text>}</output>
    </>
  );
}
