#!/usr/bin/env bash
# Installs the packed package once, and uses it in each runtime and bundler of docs/platforms.md.
#   scripts/check-runtimes.sh [CHECK...]
source "$(dirname "$0")/platforms/common.sh"

check_reopen() { prints "500 times" node reopen.mjs; }

check_threads() { prints greyhound node threads.mjs; }

check_esbuild() {
  use_tool esbuild@0.28
  local esm=(--bundle --platform=node --format=esm --log-level=error)
  esbuild once.mjs "${esm[@]}" --external:agent-memlab --outfile=out/external.mjs
  prints greyhound node out/external.mjs
  esbuild once.mjs "${esm[@]}" --outfile=out/whole.mjs
  prints greyhound node out/whole.mjs
  # Its YAML reader is CommonJS, which cannot load there.
  printf -- '---\ndate: 2025-03-02\n---\nWe adopted a greyhound\n' >note.md
  esbuild import-note.mjs "${esm[@]}" --outfile=out/import-note.mjs
  refuses "external packages" node out/import-note.mjs
  # Away from node_modules, the native parts are out of reach.
  cp out/whole.mjs "$scratch"
  refuses "external packages" node "$scratch/whole.mjs"
}

check_bun() {
  use_tool bun@1
  bun --version
  if ((driver == 12)); then refuses "bun add better-sqlite3@13" bun once.mjs; fi
  new_project
  bun add "$tarball"
  prints greyhound bun once.mjs
  prints "500 times" bun reopen.mjs
}

check_deno() {
  use_tool deno@2
  deno --version
  if ((driver == 12)); then
    # Deno prints no code for an uncaught error.
    prints "^DEPENDENCY_MISSING .*npm:better-sqlite3@13" \
      deno eval 'await import("./once.mjs").catch(({ code, message }) => console.log(code, message))'
  else
    prints greyhound deno run --allow-all once.mjs
    prints "500 times" deno run --allow-all reopen.mjs
  fi
}

check_edge() {
  use_tool esbuild@0.28
  use_tool workerd@1
  workerd --version
  esbuild edge.mjs --bundle --format=esm --platform=browser --minify --outfile=out/edge.mjs
  prints greyhound workerd test edge.capnp
}

# Starts a server on a free port, and asks its route.
serves() {
  PORT=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
  PORT=$PORT HOSTNAME=127.0.0.1 "$@" &
  trap "kill $!" EXIT
  prints greyhound curl --silent --fail --retry 30 --retry-delay 1 --retry-connrefused -X POST "http://127.0.0.1:$PORT/recall"
}

check_next() {
  npm install next@16 react@19 react-dom@19
  node_modules/.bin/next build
  (serves node_modules/.bin/next start --hostname 127.0.0.1)

  block_of docs/platforms.md js serverExternalPackages >next.config.mjs
  node_modules/.bin/next build
  # Away from node_modules, so that it has only what Next.js copied.
  cp -R .next/standalone "$scratch"
  (serves node "$scratch/standalone/server.js")
}

pack
new_project
npm install "$tarball"
(($# > 0)) || set -- reopen threads esbuild bun deno edge next
run_checks "$@"
