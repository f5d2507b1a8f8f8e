import type { WrongAnswers } from "../wrong-answer.ts";

const SAID = "load(user).filter(({ at }) => asOf === undefined || at <= asOf)";
const CURRENT = "said.filter((memory) => memory.key === undefined || latest.get(memory.key) === memory)";

export default {
  "ignores the case of a user's name": {
    find: "(row.user === user ?",
    replace: "(row.user.toLowerCase() === user.toLowerCase() ?",
  },
  "matches a user by the start of the name": { find: "(row.user === user ?", replace: "(row.user.startsWith(user) ?" },
  "shares ids between users": {
    find: "row.user !== user)",
    replace: "row.user !== user && !memories.some(({ id }) => id === row.memory.id))",
  },
  "takes the last added as the latest": { find: "if (!rival || memory.at >= rival.at) ", replace: "" },
  "gives a tie to the first added": { find: "memory.at >= rival.at", replace: "memory.at > rival.at" },
  "compares days and not times": {
    find: "memory.at >= rival.at",
    replace: "memory.at.slice(0, 10) >= rival.at.slice(0, 10)",
  },
  "picks the latest before it applies asOf": [
    { find: SAID, replace: "load(user)" },
    { find: CURRENT, replace: `${CURRENT}.filter(({ at }) => asOf === undefined || at <= asOf)` },
  ],
  "hides a memory at its own moment": { find: "at <= asOf", replace: "at < asOf" },
  "takes a missing asOf for now": {
    find: "read(user, asOf) {",
    replace: "read(user, asOf = new Date().toISOString()) {",
  },
  "lets memories with no key supersede each other": { find: "memory.key === undefined || ", replace: "" },
  "uses an id where there is no key": [
    { find: "rival = latest.get(memory.key)", replace: "rival = latest.get(memory.key ?? memory.id)" },
    { find: "latest.set(memory.key, memory)", replace: "latest.set(memory.key ?? memory.id, memory)" },
    { find: CURRENT, replace: "said.filter((memory) => latest.get(memory.key ?? memory.id) === memory)" },
  ],
  "returns memories by time": { find: CURRENT, replace: `${CURRENT}.sort((a, b) => a.at.localeCompare(b.at))` },
  "deletes the old value of a key": {
    find: "!cites(stored, changed)",
    replace: "!cites(stored, changed) && !(memory.key && stored.key === memory.key && stored.at < memory.at)",
  },
  "moves a replaced memory to the end": { find: "byId.set(", replace: "byId.delete(memory.id);\nbyId.set(" },
  "ignores a new version that has the same text": {
    find: "byId.set(",
    replace: "if (changed.length === 0) return;\nbyId.set(",
  },
  "does not check a fact's quote": { find: "!byId.get(id)?.text.includes(quote)", replace: "!byId.has(id)" },
  "checks only a fact's first source": { find: "memory.sources?.some(", replace: "memory.sources?.slice(0, 1).some(" },
  "keeps a fact while any of its sources is left": { find: "fact.sources?.some(", replace: "fact.sources?.every(" },
  "keeps the facts of a forgotten memory": { find: " && !cites(memory, ids)", replace: "" },
  "keeps the facts of an edited memory": { find: "? [] : [memory.id]", replace: "? [] : []" },
  "drops a memory's facts on a retry": { find: "? [] : [memory.id]", replace: "? [memory.id] : [memory.id]" },
  "counts the ids that it was given": { find: "before.length - after.length", replace: "ids.length" },
  "forgets only what is current": {
    find: "without(before, ids)",
    replace: "without(before, ids.filter((id) => this.read(user).some((memory) => memory.id === id)))",
  },
  "keeps a backup of what it forgets": {
    find: "save(user, after);",
    replace: 'writeFileSync(path + ".old", JSON.stringify(before));\nsave(user, after);',
  },
  "keeps the facts of an expired memory": {
    find: "without(own, expired)",
    replace: "own.filter(({ id }) => !expired.includes(id))",
  },
  "keeps a memory at the moment of its expiry": { find: "<= Date.now()", replace: "< Date.now()" },
  "hides what has expired, and never erases it": {
    find: "row.user !== user)",
    replace: "row.user !== user || (hasExpired(row.memory) && !memories.some(({ id }) => id === row.memory.id)))",
  },
  "minds expiry only when it reads": [
    { find: "return without(own, expired);", replace: "return own;" },
    {
      find: "const said = load(user)",
      replace: "const said = without(load(user), load(user).filter(hasExpired).map(({ id }) => id))",
    },
  ],
} satisfies WrongAnswers;
