import type { ChildProcess } from "node:child_process";
import { isMainThread } from "node:worker_threads";
import type { NetworkSpec, Tokens } from "./network.js";
import { startWorker } from "./start-worker.ts";

type Answer = Float32Array[] | { code?: string; message: string };
type Waiter = { resolve(outputs: Float32Array[] | undefined): void; reject(error: Error): void };

/**
 * Runs the network in a child process, which starts on demand and stops when idle. It is not a thread because
 * onnxruntime 1.14 cannot be loaded in a second worker thread once the first has exited.
 */
export class Worker {
  readonly #spec: NetworkSpec;
  readonly #idleMs: number;
  readonly #waiting: Waiter[] = [];
  #child?: ChildProcess;
  #idle?: NodeJS.Timeout;
  #failed = false;

  constructor(spec: NetworkSpec, idleMs: number) {
    this.#spec = spec;
    this.#idleMs = idleMs;
  }

  get running(): boolean {
    return this.#child !== undefined;
  }

  /** Gives nothing, now and from then on, if the process cannot start or dies. It rejects with the network's errors. */
  async run(share: readonly Tokens[]): Promise<Float32Array[] | undefined> {
    if (this.#failed) return undefined;
    clearTimeout(this.#idle);
    try {
      this.#child ??= this.#start();
      this.#child.channel?.ref();
      this.#child.send(share);
    } catch {
      this.#failed = true;
      return undefined;
    }
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Resolves when the process has gone. */
  readonly stop = async (): Promise<void> => {
    const child = this.#child;
    this.#child = undefined;
    clearTimeout(this.#idle);
    process.off("beforeExit", this.stop);
    for (const waiter of this.#waiting.splice(0)) waiter.resolve(undefined);
    if (!child?.kill()) return;
    child.ref();
    await new Promise((resolve) => child.once("exit", resolve));
  };

  #start(): ChildProcess {
    const child = startWorker(this.#spec);
    const fail = (): void => {
      if (this.#child !== child) return;
      this.#failed = true;
      void this.stop();
    };
    child.on("error", fail).on("disconnect", fail);
    child.on("message", (answer: Answer) => {
      if (this.#child !== child) return;
      // The host may still have the runtime, by a way that only its bundler knows.
      if (!Array.isArray(answer) && answer.code === "DEPENDENCY_MISSING") return fail();
      const waiter = this.#waiting.shift();
      if (Array.isArray(answer)) waiter?.resolve(answer);
      else waiter?.reject(Object.assign(new Error(answer.message), { code: answer.code }));
      if (this.#waiting.length > 0) return;
      // An idle worker must not keep the host alive.
      child.channel?.unref();
      this.#idle = setTimeout(this.stop, this.#idleMs).unref();
    });
    child.unref();
    // Only the thread that started a process can collect it, so one that outlived its thread would stay as a zombie.
    if (!isMainThread) process.once("beforeExit", this.stop);
    return child;
  }
}
