import type { Memory } from "@agent-memlab/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../api.ts";
import { Sources } from "../browse/sources.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { type Asked, useScope } from "../shared/scope.ts";
import { Empty, Problem, Status } from "../shared/states.tsx";
import { Saying, Tags, Text } from "../shared/text.tsx";
import { useAction } from "../shared/use-action.ts";
import { useLoad } from "../shared/use-load.ts";
import { counted } from "../shared/wording.ts";
import { EditForm } from "./edit-form.tsx";
import { Fields } from "./fields.tsx";

function Verdict({ id, asked: { question, budget } }: { id: string; asked: Asked }): VNode {
  const { user, revision } = useScope();
  const recall = useLoad(
    (signal) => call("v1/recall", { user, question, budget, why: [id], keywordFallback: true }, signal),
    [question, budget, revision],
  );
  return (
    <div class="note verdict">
      <p class="quiet">
        For “<Text>{question}</Text>”, in {counted(budget, "token")}:
      </p>
      <Status of={recall} />
      {recall.value && <Text>{recall.value.why![0]!.answer}</Text>}
    </div>
  );
}

function Details({ memory, asked }: { memory: Memory; asked: Asked }): VNode {
  const { user, changed, forget } = useScope();
  const [isEditing, setEditing] = useState(false);
  const editButton = useRef<HTMLButtonElement>(null);
  const pinning = useAction();
  const { id, pinned } = memory;
  // Whatever had the focus has just gone: the form, or the link to this memory.
  useLayoutEffect(() => editButton.current?.focus({ preventScroll: true }), [isEditing]);

  async function togglePin(): Promise<void> {
    await call("v1/update", { user, id, patch: { pinned: pinned ? null : true }, keywordFallback: true });
    changed(pinned ? "Unpinned." : "Pinned. It now goes into every context.");
  }
  if (isEditing) return <EditForm memory={memory} onDone={() => setEditing(false)} />;
  return (
    <>
      <p class="whole">
        <Saying speaker={memory.speaker} text={memory.text} /> <Tags memory={memory} />
      </p>
      <Sources of={memory} />
      <Fields memory={memory} />
      {asked.question.trim() !== "" && <Verdict id={id} asked={asked} />}
      <Problem error={pinning.error} />
      <footer>
        <button ref={editButton} type="button" onClick={() => setEditing(true)}>
          Edit
        </button>
        <button type="button" onClick={() => pinning.run(togglePin)}>
          {pinned ? "Unpin" : "Pin"}
        </button>
        <button type="button" onClick={() => forget({ ids: [id] })}>
          Forget…
        </button>
      </footer>
    </>
  );
}

export function MemoryDialog({ id, asked, onClose }: { id: string; asked: Asked; onClose(): void }): VNode {
  const { user, revision } = useScope();
  const memory = useLoad((signal) => call("v1/get", { user, id }, signal), [id, revision]);
  return (
    <Dialog title="Memory" onClose={onClose}>
      <Status of={memory} />
      {memory.value === null && <Empty title="This memory has gone">It was forgotten, or it has expired.</Empty>}
      {memory.value && <Details key={memory.value.id} memory={memory.value} asked={asked} />}
    </Dialog>
  );
}
