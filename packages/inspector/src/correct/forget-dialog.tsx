import type { ForgetPreview, ForgetTarget } from "@agent-memlab/server";
import type { VNode } from "preact";
import { call } from "../api.ts";
import { Dialog } from "../shared/dialog.tsx";
import { useScope } from "../shared/scope.ts";
import { Empty, Problem, Status } from "../shared/states.tsx";
import { Text } from "../shared/text.tsx";
import { useAction } from "../shared/use-action.ts";
import { useLoad } from "../shared/use-load.ts";
import { counted } from "../shared/wording.ts";
import { Sample } from "./sample.tsx";

type Props = { target: ForgetTarget | { subject: string }; onForgotten(notice: string): void; onClose(): void };

export function ForgetDialog({ target, onForgotten, onClose }: Props): VNode {
  const { user } = useScope();
  const forgetting = useAction();

  // A subject becomes ids once, so that what is erased is what was shown.
  async function look(signal: AbortSignal): Promise<ForgetPreview & { chosen: ForgetTarget }> {
    const chosen =
      "subject" in target ? { ids: (await call("v1/find", { user, ...target }, signal)).map(({ id }) => id) } : target;
    return { chosen, ...(await call("inspect/forget-preview", { user, ...chosen }, signal)) };
  }
  const loaded = useLoad(look, [target]);
  const preview = loaded.value;
  const total = preview && preview.memories.count + preview.facts.count;

  async function forget(): Promise<void> {
    onForgotten(`Forgot ${counted(await call("v1/forget", { user, ...preview!.chosen }), "memory")}.`);
  }
  return (
    <Dialog title="What will go" onClose={onClose}>
      <Status of={loaded} />
      {total === 0 && <Empty title="Nothing to forget">No memory was found.</Empty>}
      {preview && total ? (
        <>
          <p>
            This is erased from the memory of{" "}
            <strong>
              <Text>{user}</Text>
            </strong>
            , and cannot be undone.
            {"subject" in target && " A search by subject can miss things, so look again afterwards in other words."}
          </p>
          <Sample of={preview.memories} title={counted(preview.memories.count, "memory")} />
          <Sample of={preview.facts} title={`With ${counted(preview.facts.count, "fact")} learnt from that`} />
          <Sample of={preview.restored} title="Not erased, and current again afterwards" />
          <Problem error={forgetting.error} />
          <footer>
            <button type="button" onClick={onClose}>
              Cancel
            </button>
            <button type="button" class="danger" onClick={() => forgetting.run(forget)}>
              {forgetting.isBusy ? "Forgetting…" : `Forget ${counted(total, "memory")}`}
            </button>
          </footer>
        </>
      ) : null}
    </Dialog>
  );
}
