import { useEffect, useState } from "preact/hooks";

export const VIEWS = ["Ask", "Timeline", "Facts", "Profile"] as const;
export type View = (typeof VIEWS)[number];

const viewInAddress = (): View => VIEWS.find((name) => `#${name.toLowerCase()}` === location.hash) ?? "Ask";

/** Only the view is in the address. Questions and users' names stay out of the browser's history. */
export function useView(): View {
  const [view, setView] = useState(viewInAddress);
  useEffect(() => {
    const follow = (): void => setView(viewInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return view;
}
