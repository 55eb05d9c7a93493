#!/bin/bash
# pack.sh BUILD: compiles the TypeScript beside the WebAssembly in BUILD/package/dist, packs the tarball, and lays out the
# example page.
set -euo pipefail
build=$(realpath "$1")
cd "$(dirname "${BASH_SOURCE[0]}")"
root=../..

compiled=$build/typescript
dist=$build/package/dist
rm -rf "$compiled"
find "$dist" -type f ! -name 'scrim_core.*' -delete
npx tsc --outDir "$compiled"
cp "$compiled"/src/{index,addons,postprocessing,scrim,character,lighting,look,problem,runtime}.d.ts "$dist"
npx rolldown "$compiled"/src/{index,addons,postprocessing}.js --dir "$dist" --minify \
    --external three,three/addons/postprocessing/Pass.js,postprocessing,./scrim_core.js \
    --no-makeAbsoluteExternalsRelative
cp $root/docs/three.md "$build/package/README.md"
cp package.json "$build/package"
(cd "$build/package" && npm pkg delete devDependencies && npm pack --silent --pack-destination "$build")

# The page needs nothing outside its folder, and no bundler.
page=$build/three
rm -rf "$page"
mkdir -p "$page"/{three,scrim-three,presets}
cp "$compiled"/example/*.js example/index.html $root/assets/{demo.json,*.glb} "$page"
cp "$dist"/*.{js,wasm} "$page/scrim-three"
cp $root/presets/*.json "$page/presets"
(cd node_modules/three && cp -r --parents LICENSE build/three.{module,core}.js \
    examples/jsm/{loaders/GLTFLoader.js,postprocessing,shaders,utils} "$page/three")
