# What check-package.sh and check-runtimes.sh share. Both check what is committed, outside the checkout.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Which better-sqlite3 this Node takes. Version 13 comes built, so with it nothing may need a compiler.
driver=$(node -p 'process.versions.napi >= 10 ? "13" : "12"')
if ((driver == 13)); then export CC=false CXX=false; fi
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false
export DO_NOT_TRACK=1 NEXT_TELEMETRY_DISABLED=1 DENO_NO_UPDATE_CHECK=1

# Moves to a new project that holds the programs, and nothing installed.
new_project() {
  cd "$(mktemp -d "$scratch/project-XXXXXX")"
  echo '{ "private": true, "type": "module" }' >package.json
  cp -R "$checkout/scripts/platforms/programs/." .
}

# block_of PAGE LANGUAGE TEXT: the page's one block of code that holds the text. So the docs themselves are what is run.
block_of() {
  node -e '
    const [page, language, text] = process.argv.slice(1);
    const blocks = [...fs.readFileSync(page, "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms)];
    const found = blocks.filter((block) => block[1] === language && block[2].includes(text));
    assert.equal(found.length, 1, `${page} has ${found.length} blocks with: ${text}`);
    console.log(found[0][2]);
  ' "$checkout/$1" "$2" "$3"
}

# Puts a package's commands first on the PATH, without adding it to the project.
use_tool() {
  local folder
  folder=$(mktemp -d "$scratch/tool-XXXXXX")
  echo "{ \"allowScripts\": { \"${1%@*}\": true } }" >"$folder/package.json"
  npm install --silent --prefix "$folder" "$1"
  PATH="$folder/node_modules/.bin:$PATH"
}

tarball="$scratch/agent-memlab.tgz"
pack() {
  [ ! -f "$tarball" ] || return 0
  git clone --quiet "$checkout" "$scratch/clone"
  ln -s "$checkout/node_modules" "$scratch/clone/node_modules"
  (cd "$scratch/clone" && npm pack --silent --pack-destination "$scratch" >/dev/null)
  mv "$scratch"/agent-memlab-*.tgz "$tarball"
}

# prints PATTERN COMMAND...: the command must succeed, and print the pattern.
prints() {
  "${@:2}" >"$scratch/said" 2>&1 && grep -E "$1" "$scratch/said" && return
  cat "$scratch/said"
  echo "Expected \`${*:2}\` to succeed and print: $1" >&2
  return 1
}

# refuses PATTERN COMMAND...: the command must end in DEPENDENCY_MISSING, with advice that matches.
refuses() {
  ! "${@:2}" >"$scratch/said" 2>&1 && grep -q "code: .DEPENDENCY_MISSING" "$scratch/said" &&
    grep -E "^MemlabError.*$1" "$scratch/said" && return
  cat "$scratch/said"
  echo "Expected \`${*:2}\` to end in DEPENDENCY_MISSING and advise: $1" >&2
  return 1
}

# Runs check_NAME for each name. Each has a subshell, so that its folder and its tools end with it.
run_checks() {
  for name in "$@"; do
    declare -F "check_$name" >/dev/null || {
      echo "No check is called $name. There are: $(compgen -A function check_ | sed 's/^check_//' | xargs)" >&2
      exit 2
    }
  done
  for name in "$@"; do
    echo "== $name, on Node $(node --version)"
    ("check_$name")
  done
  echo "Passed: $*"
}
