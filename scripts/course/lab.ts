// npm run lab            lists the lessons
// npm run lab -- 7       runs one lab, by its number or its name
import { lessonCalled, lessons, pageOf, runLab } from "./lessons.ts";

// A reader such as `head` closes the pipe once it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const [wanted, ...args] = process.argv.slice(2);

if (wanted === undefined) {
  for (const { number, name, title } of lessons)
    console.log(`${String(number).padStart(2)}  ${name.padEnd(33)}${title}`);
  console.log(`\nStart at ${pageOf("README")}. Run a lab by its number or name: npm run lab -- 1`);
} else {
  const { name } = lessonCalled(wanted);
  await runLab(name, args);
  console.error(`The lesson is ${pageOf(name)}.`);
}
