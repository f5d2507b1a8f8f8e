#!/usr/bin/env bash
# Installs the package in each way that the docs give, on the Node that is on the PATH, and uses it as a stranger would.
# It is not part of verify: an install from git takes minutes, and on Node 20 may compile better-sqlite3 twice.
#   scripts/check-package.sh [CHECK...]
source "$(dirname "$0")/platforms/common.sh"

# Runs the README's own block of commands for this package manager. Further arguments go on its last line.
install_as_readme_says() {
  local commands
  commands=$(block_of README.md sh "$1")
  bash -euxc "${commands//\/path\/to\/this\/clone/$checkout} ${*:2}"
}

use_everything() {
  node_modules/.bin/memlab import "$checkout/examples/conversation.jsonl"
  prints greyhound node_modules/.bin/memlab recall "Which breed is the hound?" --budget 150
  prints greyhound node once.mjs
  prints "500 times" node reopen.mjs
}

with_npm() {
  use_tool "npm@$1"
  new_project
  install_as_readme_says "npm install"
  use_everything
}

with_pnpm() {
  use_tool "pnpm@$1"
  new_project
  if ((driver == 13)); then
    install_as_readme_says "pnpm add"
  else
    install_as_readme_says "pnpm add" better-sqlite3@12 --allow-build=better-sqlite3
  fi
  use_everything
}

check_npm10() { with_npm 10; }
check_npm12() { with_npm 12; }
check_pnpm10() { with_pnpm 10; }
check_pnpm12() { with_pnpm 12; }

print_size() {
  local packages
  packages=$(node -p 'Object.keys(require("./node_modules/.package-lock.json").packages).length.toString()')
  echo "$1: $packages packages, $(du -sm node_modules | cut -f1) MB"
}

use_light() {
  test -z "$(find node_modules -name '*.node')"
  prints greyhound node --input-type=module -e 'console.log(await (await import("./light.mjs")).packBoth())'
  refuses "npm install better-sqlite3@" node keywords.mjs
}

check_light() {
  if ((driver == 13)); then use_tool npm@12; fi
  new_project
  block_of docs/platforms.md sh omit=optional | bash -eux
  install_as_readme_says "npm install"
  print_size "Light install"
  # The lockfile must not bring them back.
  npm ci
  use_light
}

check_light_pnpm() {
  pack
  use_tool pnpm@12
  new_project
  block_of docs/platforms.md yaml overrides >pnpm-workspace.yaml
  pnpm add "$tarball"
  use_light
}

# As on Alpine, where SQLite has a binary and ONNX has none.
check_no_onnx() {
  pack
  new_project
  npm pkg set "overrides.onnxruntime-node=<0"
  npm install "$tarball"
  prints greyhound node keywords.mjs
  refuses "embedder: false" node once.mjs
}

check_tarball() {
  pack
  new_project
  npm install "$tarball"
  print_size "Ordinary install"
  use_everything

  npm install typescript@5 @types/node@20
  # Entries that are written against an optional peer are checked once it is there.
  use_entries '^(?!.*(postgres|ai-sdk|openai-agents|langchain))'
  npm install pg @types/pg ai@6 @types/json-schema
  use_entries '^(?!.*(openai-agents|langchain))'
  # The frameworks' own declarations are not ours to check.
  npm install @openai/agents@0.20 langchain@1 @langchain/core@1 zod@4
  use_entries '.' --skipLibCheck
}

# Type-checks and runs a program that imports each entry whose name matches the pattern. The rest goes to tsc.
use_entries() {
  node -p "Object.keys(require('agent-memlab/package.json').exports)
    .filter((entry) => /$1/.test(entry) && !entry.endsWith('.json'))
    .map((entry, i) => \`export * as entry\${i} from 'agent-memlab\${entry.slice(1)}';\`).join('\n')" >use.ts
  cat >>use.ts <<'TS'
import { openMemory } from "agent-memlab";
const memory = await openMemory({ path: "memory.db" });
const { text } = await memory.recall("Where does Priya work?", { user: "default", budget: 100 });
if (!text.includes("Calico")) throw new Error(`Recalled the wrong thing: ${text}`);
// @ts-expect-error The types are real, so a missing budget is caught.
export const wrong = () => memory.recall("?", { user: "default" });
await memory.close();
TS
  node_modules/.bin/tsc --strict --module nodenext --target es2022 "${@:2}" use.ts
  node use.js
}

if (($# == 0)); then
  set -- light light_pnpm no_onnx tarball npm10 pnpm10 pnpm12
  # npm 12 does not run on Node 20.
  if ((driver == 13)); then set -- "$@" npm12; fi
fi
run_checks "$@"
