import type { UserStats } from "@agent-memlab/core";
import type { ForgetTarget } from "@agent-memlab/server";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "./api.ts";
import { Ask } from "./ask/ask.tsx";
import { Facts } from "./browse/facts.tsx";
import { Profile } from "./browse/profile.tsx";
import { Timeline } from "./browse/timeline.tsx";
import { ForgetDialog } from "./correct/forget-dialog.tsx";
import { MemoryDialog } from "./correct/memory-dialog.tsx";
import { type Asked, ScopeContext } from "./shared/scope.ts";
import { Status } from "./shared/states.tsx";
import { useLoad } from "./shared/use-load.ts";
import type { View } from "./use-view.ts";

const FIRST_BUDGET = 150;

type Props = {
  stats: UserStats;
  view: View;
  revision: number;
  changed(notice: string): void;
  notify(notice: string): void;
};

/** All that belongs to one user. It is made afresh for the next, so that nothing of one shows under another's name. */
export function Workspace({ stats, view, revision, changed, notify }: Props): VNode {
  const { user } = stats;
  const start = useLoad((signal) => call("inspect/start", { user }, signal), [revision]);
  const [typed, setTyped] = useState<Asked>();
  const [opened, setOpened] = useState<string>();
  const [forgetting, setForgetting] = useState<ForgetTarget | { subject: string }>();
  if (!start.value) return <Status of={start} />;

  const { timeZone, suggestions } = start.value;
  const asked = typed ?? { question: suggestions[0] ?? "", budget: FIRST_BUDGET };
  function forgotten(notice: string): void {
    setForgetting(undefined);
    setOpened(undefined);
    changed(notice);
  }
  return (
    <ScopeContext.Provider
      value={{ user, timeZone, revision, changed, notify, open: setOpened, forget: setForgetting }}
    >
      {view === "Ask" && <Ask asked={asked} suggestions={suggestions} stats={stats} onAsk={setTyped} />}
      {view === "Timeline" && <Timeline stats={stats} />}
      {view === "Facts" && <Facts />}
      {view === "Profile" && <Profile />}
      {opened !== undefined && <MemoryDialog id={opened} asked={asked} onClose={() => setOpened(undefined)} />}
      {forgetting && (
        <ForgetDialog target={forgetting} onForgotten={forgotten} onClose={() => setForgetting(undefined)} />
      )}
    </ScopeContext.Provider>
  );
}
