#!/usr/bin/env bash
# Packs the built package, installs it outside the checkout as a user would, and plays one game from ESM, CommonJS,
# TypeScript and the command. Then installs the last commit from its git URL.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
bin=$root/node_modules/.bin
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$root"
tarball=$work/$(npm pack --silent --ignore-scripts --pack-destination "$work" | tail -n 1)
"$bin/publint" run --strict "$tarball"
"$bin/attw" --quiet "$tarball" --exclude-entrypoints scenario.schema.json

install() {
  cp -r "$root/scripts/consumer" "$work/$1"
  cd "$work/$1"
  echo '{ "private": true }' >package.json
  npm install --silent --no-audit --no-fund "$2"
}

install from-tarball "$tarball"
"$bin/tsc" --strict --module nodenext --target es2023 --resolveJsonModule --skipLibCheck --outDir out typed.mts
hash=$(node game.mjs)
[ "$(node game.cjs)" = "$hash" ]
[ "$(node --no-warnings out/typed.mjs)" = "$hash" ]
npx tilemarch play --json | grep '"finished": *true' >/dev/null
echo "ESM, CommonJS and TypeScript played the same game: $hash"

install from-git "git+file://$root"
node game.mjs >/dev/null
echo 'The install from git plays too.'
