import { fork } from "node:child_process";
import { once } from "node:events";

export type Cores = { processes: number; threads: number };

/** Shares the texts between runs of `script`, which is bare-model.ts or a build of it. Loading is not timed. */
export async function timeBareModel(script: string | URL, texts: string[], cores: Cores): Promise<number> {
  const children = Array.from({ length: cores.processes }, () => fork(script, [`${cores.threads}`]));
  await Promise.all(children.map((child) => once(child, "message")));
  const times = children.map(async (child, index): Promise<number> => {
    child.send(texts.filter((_, i) => i % cores.processes === index));
    const [milliseconds] = await once(child, "message");
    child.disconnect();
    return milliseconds;
  });
  return Math.max(...(await Promise.all(times)));
}
