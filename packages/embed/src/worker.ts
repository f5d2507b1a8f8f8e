import { type ChildProcess, fork } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const IDLE_MS = 3000;

type Waiter = { resolve(sums: Float32Array[]): void; reject(error: Error): void };

/**
 * Runs the network in a child process, which starts on demand and stops when idle. It is not a thread because
 * onnxruntime 1.14 cannot be loaded in a second worker thread once the first has exited.
 */
export class Worker {
  readonly #weights: string;
  readonly #waiting: Waiter[] = [];
  #child?: ChildProcess;
  #idle?: NodeJS.Timeout;
  #failed = false;

  constructor(weights: string) {
    this.#weights = weights;
  }

  get running(): boolean {
    return this.#child !== undefined;
  }

  /** Rejects, now and from then on, if the process cannot start or dies. */
  async run(texts: readonly number[][]): Promise<Float32Array[]> {
    if (this.#failed) throw new Error("The embedding process has failed.");
    clearTimeout(this.#idle);
    this.#child ??= this.#start();
    this.#child.channel?.ref();
    this.#child.send(texts);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  stop(): void {
    clearTimeout(this.#idle);
    this.#child?.kill();
    this.#child = undefined;
    for (const waiter of this.#waiting.splice(0)) waiter.reject(new Error("The embedding process has stopped."));
  }

  #start(): ChildProcess {
    const script = join(dirname(fileURLToPath(import.meta.url)), "embed-worker.js");
    const child = fork(script, [this.#weights], { execArgv: [], serialization: "advanced", stdio: "ignore" });
    const fail = (): void => {
      if (this.#child !== child) return;
      this.#failed = true;
      this.stop();
    };
    child.on("error", fail).on("disconnect", fail);
    child.on("message", (sums: Float32Array[]) => {
      if (this.#child !== child) return;
      this.#waiting.shift()?.resolve(sums);
      if (this.#waiting.length > 0) return;
      // An idle worker must not keep the host alive.
      child.channel?.unref();
      this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    });
    child.unref();
    return child;
  }
}
