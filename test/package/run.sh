#!/usr/bin/env bash
# Tries what people install: the packed Linux app, and outside the checkout the npm tarball and the git URL.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Tests must run on a fresh machine with nobody to ask.
[ -t 0 ] || export LEXLOOM_INSTALL_PACKAGES=${LEXLOOM_INSTALL_PACKAGES:-yes}

# Installs a package into a folder of its own, and uses it as a command and as a typed library.
try_install() (
  cd "$(mktemp -d --tmpdir="$scratch")"
  echo '{ "type": "module" }' >package.json
  npm install --no-audit --no-fund --prefer-offline "$1"
  export LEXLOOM_CACHE="$PWD/cache"

  npx --no lexloom expand --sample --seeds economy,jobs,wages --top 20 | grep --word-regexp unemployment
  echo 'Ice on a rotor blade lowers the power output of a wind turbine.' >abstract.txt
  npx --no lexloom keyphrases abstract.txt | grep 'wind turbine'
  grep '^csv-parse [0-9]' node_modules/lexloom/dist/THIRD-PARTY-NOTICES.txt

  cp "$checkout/test/package/program.ts" .
  "$checkout/node_modules/.bin/tsc" --strict --module nodenext program.ts
  node program.js | grep 'wind turbine'
)

# npm clones a commit and builds it from nothing. This one holds the working tree as it stands.
git init --quiet --bare "$scratch/lexloom.git"
snapshot=(git --git-dir="$scratch/lexloom.git" --work-tree=. -c user.name=test -c user.email=test@localhost)
"${snapshot[@]}" add --all
"${snapshot[@]}" commit --quiet --message 'The working tree'
try_install "git+file://$scratch/lexloom.git" &
from_git=$!

npm run package -- --linux dir
cp -a release/linux-unpacked "$scratch/app"
npx tsx test/package/check-fuses.ts "$scratch/app/lexloom"
LEXLOOM_APP="$scratch/app/lexloom" npx playwright test --config test/playwright.config.ts corpus-to-gold engine-process licences pretrained --grep-invert offer

npm pack --pack-destination "$scratch" --loglevel warn
if [ "$(stat --format %s "$scratch"/lexloom-*.tgz)" -gt 60000000 ]; then
  echo 'The tarball is over 60 MB.' >&2
  exit 1
fi
try_install "$scratch"/lexloom-*.tgz
wait "$from_git"
