#!/usr/bin/env bash
# Tries what people install: the packed Linux app, and the npm tarball outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

npm run package -- --linux dir
LEXLOOM_APP="$checkout/release/linux-unpacked/lexloom" npx playwright test --config test/playwright.config.ts corpus-to-gold

npm pack --pack-destination "$scratch" --loglevel warn
cd "$scratch"
if [ "$(stat --format %s lexloom-*.tgz)" -gt 40000000 ]; then
  echo 'The tarball is over 40 MB.' >&2
  exit 1
fi
echo '{ "type": "module" }' >package.json
npm install --no-audit --no-fund ./lexloom-*.tgz
export LEXLOOM_CACHE="$scratch/cache"

npx lexloom expand --sample --seeds economy,jobs,wages --top 20 | grep --word-regexp unemployment
echo 'Ice on a rotor blade lowers the power output of a wind turbine.' >abstract.txt
npx lexloom keyphrases abstract.txt | grep 'wind turbine'

cp "$checkout/test/package/program.ts" .
"$checkout/node_modules/.bin/tsc" --strict --module nodenext program.ts
node program.js | grep 'wind turbine'
