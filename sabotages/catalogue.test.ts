import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadSabotage, misfit, sabotageNames } from "./sabotage.ts";

const sabotages = await Promise.all(sabotageNames().map(async (name) => ({ name, ...(await loadSabotage(name)) })));

function invariantsTestedIn(owner) {
  // The store's tests are in its source, because they ship as its contract.
  return [`packages/${owner}/src`, `packages/${owner}/test`]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [...readFileSync(file, "utf8").matchAll(/"invariant: (.+?)"/g)])
    .map(([, invariant]) => `${owner}: ${invariant}`);
}

test("each invariant has one test and one sabotage, in one package", () => {
  const sabotaged = sabotages.map(({ owner, invariant }) => `${owner}: ${invariant}`);
  expect(readdirSync("packages").flatMap(invariantsTestedIn).sort()).toEqual(sabotaged.sort());
});

test.each(sabotages)("$name edits its owner's source, and the course lists it", (sabotage) => {
  const { name, owner, invariant, file, test } = sabotage;
  expect(misfit(sabotage)).toBeUndefined();
  for (const path of [file, test]) expect(path).toContain(`packages/${owner}/`);
  expect(readFileSync("curriculum/README.md", "utf8").toLowerCase()).toContain(
    `| ${invariant} | ${owner} | \`${name}\` |`,
  );
});
