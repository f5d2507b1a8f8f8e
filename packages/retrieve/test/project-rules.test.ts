import { expect, test } from "vitest";
import { followsThePerson } from "../src/person/project-rules.ts";

/** The rule is what stands in brackets. */
function follows(said: string) {
  const memory = { text: said.replace(/[[\]]/g, ""), metadata: { projectFolder: "/code/night-ferry" } };
  return followsThePerson(
    { entry: { memory }, text: /\[(.*)\]/.exec(said)[1], act: { instruction: 0.9 } },
    { from: said.indexOf("["), to: said.indexOf("]") - 1 },
  );
}

test.each([
  "[Always answer me in Dutch.]",
  "[Never put emojis in commit messages.]",
  "[Always reply in Dutch when we talk.]",
  "[From here on, explain before you edit.]",
  "[Always use tabs and/or short lines.]",
  "[In all my projects, always run the build before you commit.]",
  "We moved the API to Go. [And always keep your answers short.]",
])("%s follows the person", (said) => expect(follows(said)).toBe(true));

test.each([
  "[Always use pnpm here.]",
  "[We never deploy on Fridays.]",
  "[Never touch the legacy billing module.]",
  "[From now on use Postgres for the job queue.]",
  "[Never edit schema.sql by hand.]",
  "[Always import from src/lib/index.]",
  "[In Night Ferry, always round prices up.]",
  "We run an old stack. [Never upgrade React.]",
  "This repo is old. [Never upgrade React.]",
])("%s stays in its project", (said) => expect(follows(said)).toBe(false));
