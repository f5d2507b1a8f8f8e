import { useEffect, useState } from "preact/hooks";

/** Takes files that are dropped anywhere on the page. Returns whether some are being dragged over it. */
export function useDroppedFiles(onDrop: (files: File[]) => void): boolean {
  // Each element that the pointer crosses has an enter and a leave of its own.
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    function on(type: "dragenter" | "dragleave" | "dragover" | "drop", act?: (files: File[]) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act?.([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: controller.signal });
    }
    on("dragenter", () => setDepth((count) => count + 1));
    on("dragleave", () => setDepth((count) => Math.max(count - 1, 0)));
    on("dragover");
    on("drop", (files) => {
      setDepth(0);
      onDrop(files);
    });
    return () => controller.abort();
  }, [onDrop]);
  return depth > 0;
}
