// A thread that ends its process when a check runs too long. An endless loop would block a timer on the main thread.
// It is sent the limit in seconds as each check begins, and nothing as it ends.
import { parentPort } from "node:worker_threads";

// The limit is on processor time, so that a busy machine fails nobody. Code that only waits gets this much longer.
const PATIENCE = 30;

let timer;
parentPort.on("message", (seconds) => {
  clearInterval(timer);
  if (seconds === undefined) return;
  const [usage, began] = [process.cpuUsage(), performance.now()];
  timer = setInterval(() => {
    const { user, system } = process.cpuUsage(usage);
    const waited = (performance.now() - began) / 1000;
    if ((user + system) / 1e6 > seconds || waited > PATIENCE * seconds) process.kill(process.pid, "SIGKILL");
  }, 100);
});
