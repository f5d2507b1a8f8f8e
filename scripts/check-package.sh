#!/usr/bin/env bash
# Installs the package outside the checkout, from a packed tarball and from git, and uses it as a stranger would.
# It checks what is committed. It is not part of verify, because npm may compile better-sqlite3 three times.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check() {
  echo "== npm install $1"
  cd "$(mktemp -d "$scratch/project-XXXXXX")"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --no-audit --no-fund "$1" typescript@5 @types/node@20

  node_modules/.bin/memlab import "$checkout/examples/conversation.jsonl"
  node_modules/.bin/memlab recall "Which breed is the hound?" --budget 150 | grep greyhound

  # Entries that are written against an optional peer are checked once it is there.
  use '^(?!.*(postgres|ai-sdk|openai-agents|langchain))'
  npm install --no-audit --no-fund pg @types/pg ai@6 @types/json-schema
  use '^(?!.*(openai-agents|langchain))'
  # The frameworks' own declarations are not ours to check.
  npm install --no-audit --no-fund @openai/agents@0.20 langchain@1 @langchain/core@1 zod@4
  use '.' --skipLibCheck
}

# Type-checks and runs a program that imports each entry whose name matches the pattern. The rest goes to tsc.
use() {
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

git clone --quiet "$checkout" "$scratch/clone"
ln -s "$checkout/node_modules" "$scratch/clone/node_modules"
(cd "$scratch/clone" && npm pack --silent --pack-destination "$scratch")
check "$scratch"/agent-memlab-*.tgz
check "git+file://$checkout"
echo "Both installs work."
