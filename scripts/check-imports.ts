// Every package resolves through the root's node_modules, so an import that it has not declared would work unnoticed.
//   tsx scripts/check-imports.ts [CHECKOUT]
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ts from "typescript";

/** From the bottom up. A package imports only from the layers below its own. */
const LAYERS = [
  ["core"],
  ["store", "embed", "retrieve", "assemble", "format", "history", "extract"],
  ["ingest"],
  ["pipeline"],
  ["adapters", "eval"],
  ["server"],
  ["cli", "inspector"],
];
const SCOPE = "@agent-memlab/";
const FIELDS = ["dependencies", "optionalDependencies", "peerDependencies", "devDependencies"] as const;
/** It is bundled with its libraries, so users need not install them. */
const BUNDLED = `${SCOPE}inspector`;

type Manifest = { name: string } & { [Field in (typeof FIELDS)[number]]?: Record<string, string> };

const manifestIn = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const layerOf = (name: string): number => LAYERS.findIndex((layer) => layer.some((folder) => SCOPE + folder === name));
const packageOf = (specifier: string): string => specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");

const checkout = process.argv[2] ?? ".";
const product = manifestIn(checkout);

/** Types, `import()` and `require()` count too. */
function importsOf(file: string): string[] {
  return ts.preProcessFile(readFileSync(file, "utf8"), true, true).importedFiles.map(({ fileName }) => fileName);
}

function importFault(specifier: string, file: string, sources: string, manifest: Manifest): string | undefined {
  if (specifier.startsWith("node:")) return undefined;
  if (specifier.startsWith(".")) {
    const target = join(dirname(file), specifier);
    // The command line reads the product's version there.
    if (target === join(checkout, "package.json")) return undefined;
    const leaves = relative(sources, target).startsWith(`..${sep}`);
    return leaves ? "is outside this package's sources. Import a package by its name." : undefined;
  }
  const name = packageOf(specifier);
  if (name === product.name || layerOf(name) >= layerOf(manifest.name)) {
    return "is not in a lower layer. Move what is shared down, or pass it in.";
  }
  const fields = FIELDS.filter((field) => field !== "devDependencies" || manifest.name === BUNDLED);
  return fields.some((field) => manifest[field]?.[name])
    ? undefined
    : "is not declared in this package's package.json.";
}

/** Only the root's package.json is shipped, so it must ask for the same libraries in the same way. */
function mismatchesWithProduct(manifest: Manifest): string[] {
  return FIELDS.flatMap((field) =>
    Object.entries(manifest[field] ?? {})
      .filter(([name, range]) => !name.startsWith(SCOPE) && product[field]?.[name] !== range)
      .map(
        ([name, range]) =>
          `"${name}" is ${range} in ${field}, and ${product[field]?.[name] ?? "absent"} in the root's.`,
      ),
  );
}

/** Optional and peer dependencies are exempt: they may be loaded in a way that no search for imports finds. */
function unusedBy({ dependencies = {} }: Manifest, specifiers: string[]): string[] {
  const used = new Set(specifiers.map(packageOf));
  return Object.keys(dependencies)
    .filter((name) => !used.has(name))
    .map((name) => `"${name}" is in dependencies, and no source imports it.`);
}

function faultsIn(folder: string): string[] {
  const manifest = manifestIn(folder);
  if (layerOf(manifest.name) < 0) return [`${folder}: has no layer. Give it one in scripts/check-imports.ts.`];
  const sources = join(folder, "src");
  const imports = ts.sys
    .readDirectory(sources, [".ts", ".tsx", ".js"])
    .flatMap((file) => importsOf(file).map((specifier) => ({ file, specifier })));
  const badImports = imports.flatMap(({ file, specifier }) => {
    const fault = importFault(specifier, file, sources, manifest);
    return fault ? `${file}: "${specifier}" ${fault}` : [];
  });
  const badDeclarations = [
    ...mismatchesWithProduct(manifest),
    ...unusedBy(
      manifest,
      imports.map(({ specifier }) => specifier),
    ),
  ];
  return [...badImports, ...badDeclarations.map((fault) => `${join(folder, "package.json")}: ${fault}`)];
}

const faults = readdirSync(join(checkout, "packages"))
  .map((name) => join(checkout, "packages", name))
  .filter((folder) => existsSync(join(folder, "package.json")))
  .flatMap(faultsIn);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
