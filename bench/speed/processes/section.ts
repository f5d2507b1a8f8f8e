// Runs one section, in a process that no other section has warmed up or filled.
import { FULL, QUICK } from "../plan.ts";
import { SECTIONS, type SectionName } from "../sections.ts";

const [name, plan] = process.argv.slice(2);
const targets = await SECTIONS[name as SectionName](plan === "quick" ? QUICK : FULL);
process.send!(targets, () => process.exit());
