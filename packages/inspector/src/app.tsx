import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Inspector } from "./inspector.tsx";
import { savedToken, saveToken, TOKEN_REFUSED } from "./token.ts";
import { TokenForm } from "./token-form.tsx";

export function App(): VNode {
  const [token, setToken] = useState<"saved" | "missing" | "refused">(savedToken() ? "saved" : "missing");
  // The first response can come before the first frame, which `useEffect` would wait for.
  useLayoutEffect(() => addEventListener(TOKEN_REFUSED, () => setToken("refused")), []);
  if (token === "saved") return <Inspector />;
  const enter = (given: string): void => {
    saveToken(given);
    setToken("saved");
  };
  return <TokenForm wasRefused={token === "refused"} onToken={enter} />;
}
