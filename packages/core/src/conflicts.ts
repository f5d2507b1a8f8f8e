import { MemlabError } from "./error.ts";

/** Each lost race means that another writer got through, so this many only fail under a stampede on one chat. */
const MOST_ATTEMPTS = 50;

/** Runs a read and write of ledgers again for as long as other writers come between the two. */
export async function retryingConflicts<T>(update: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await update();
    } catch (error) {
      const lostRace = error instanceof MemlabError && error.code === "WRITE_CONFLICT";
      if (!lostRace || attempt === MOST_ATTEMPTS) throw error;
    }
  }
}
