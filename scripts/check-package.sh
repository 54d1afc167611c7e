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
"$bin/attw" --quiet "$tarball" --exclude-entrypoints scenario.schema.json heroes3.schema.json

install() {
  cp -r "$root/scripts/consumer" "$work/$1"
  cd "$work/$1"
  echo '{ "private": true }' >package.json
  npm install --silent --no-audit --no-fund --prefer-offline "$2"
}

install from-tarball "$tarball"
tsc=("$bin/tsc" --strict --module nodenext --target es2023 --resolveJsonModule)

# Every entry point, from both kinds of module, with no skipLibCheck. Those that need an optional peer come below.
node -p "Object.entries(require('tilemarch/package.json').exports)
  .filter(([path, entry]) => entry.import && !['./colyseus', './testing'].includes(path))
  .map(([path], at) => 'export * as entry' + at + ' from \"tilemarch' + path.slice(1) + '\";').join('\n')" >entries.mts
cp entries.mts entries.cts
cp fields.mts fields.cts
"${tsc[@]}" --outDir out typed.mts {entries,fields}.{mts,cts}
hash=$(node game.mjs)
[ "$(node game.cjs)" = "$hash" ]
[ "$(node --no-warnings out/typed.mjs)" = "$hash" ]
npx tilemarch play --json | grep '"finished": *true' >/dev/null
echo "ESM, CommonJS and TypeScript played the same game: $hash"

# A peer's own declarations are not ours to mend, so only errors outside other packages count.
for peer in @colyseus fast-check @types; do ln -s "$root/node_modules/$peer" node_modules/; done
echo "export * from 'tilemarch/colyseus'; export * as testing from 'tilemarch/testing';" | tee peers.mts >peers.cts
"${tsc[@]}" --noEmit --types node peers.{mts,cts} >peers.log || true
if grep -E '^(node_modules/tilemarch/|peers\.|error)' peers.log; then exit 1; fi
echo 'The declarations of every entry point compile without skipLibCheck.'

install from-git "git+file://$root"
node game.mjs >/dev/null
echo 'The install from git plays too.'
