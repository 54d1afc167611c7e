#!/usr/bin/env bash
# Tries the package on newer versions of Colyseus: npm run test:colyseus -- [VERSION...], by default 0.17 and 0.18.
# It needs Node 22, redis-server and the npm registry. For each version it installs the packed build beside Colyseus
# outside the checkout, compiles and runs a user's program, and runs every test that uses a real server.
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
if (($(node -p 'parseInt(process.versions.node)') < 22)); then
  echo 'Colyseus 0.17 and later need Node 22.' >&2
  exit 2
fi
(($#)) || set -- 0.17 0.18

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$root"
tarball=$work/$(npm pack --silent --ignore-scripts --pack-destination "$work" | tail -n 1)
read -ra tools < <(node -p "['vitest', 'tsx', 'typescript', '@types/node', 'fast-check']
  .map((name) => name + '@' + require('./package.json').devDependencies[name]).join(' ')")

for version; do
  mkdir "$work/$version"
  cd "$work/$version"
  echo '{ "private": true, "type": "module" }' >package.json
  # The tests import the client by its name in 0.16. The transport of 0.17 imports express.
  npm install --silent --no-audit --no-fund "$tarball" "${tools[@]}" express \
    @colyseus/{core,ws-transport,redis-presence,redis-driver}@"$version" "colyseus.js@npm:@colyseus/sdk@$version"
  printf '\n== Colyseus %s on Node %s\n' "$(node -p "require('./node_modules/@colyseus/core/package.json').version")" "$(node -v)"

  cp "$root/test/online/versions/program.ts" .
  npx tsc --strict --skipLibCheck --module nodenext --target es2023 --types node --outDir out program.ts
  node out/program.js

  cp -r "$root"/{src,test,examples,scenarios,tsconfig.json,vitest.config.ts} .
  npx vitest run test/colyseus/server.test.ts test/colyseus/threads.test.ts
  npx vitest run --config test/online/vitest.config.ts
done
