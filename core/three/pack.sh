#!/bin/bash
# pack.sh BUILD: compiles the TypeScript, packs it with the WebAssembly that is in BUILD, and lays out the example page.
set -euo pipefail
build=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")"
root=../..

compiled=$build/typescript
dist=$build/package/dist
page=$build/three
rm -rf "$compiled" "$build/package" "$page"
mkdir -p "$dist" "$page"/{three,scrim-three,presets}

npx tsc --outDir "$compiled"
cp "$build/core/three/scrim_core.js" "$compiled/src"
cp "$build/core/three/scrim_core.wasm" "$dist"
cp "$compiled"/src/{index,addons,postprocessing,scrim,character,lighting,look,problem,runtime}.d.ts "$dist"
here=$PWD
(cd "$compiled/src" && "$here/node_modules/.bin/rolldown" --config "$here/rolldown.config.js" --dir "$dist")
cp $root/docs/three.md "$build/package/README.md"
cp package.json "$build/package"
(cd "$build/package" && npm pkg delete devDependencies && npm pack --silent --pack-destination "$build")

# The page needs nothing outside its folder, and no bundler.
cp "$compiled"/example/*.js example/index.html $root/assets/{demo.json,*.glb} "$page"
cp "$dist"/*.{js,wasm} "$page/scrim-three"
cp $root/presets/*.json "$page/presets"
(cd node_modules/three && cp -r --parents LICENSE build/three.{module,core}.js \
    examples/jsm/{loaders/GLTFLoader.js,postprocessing,shaders,utils} "$page/three")
