#!/bin/bash
# libraries.sh PREFIX: cross-builds the editor's libraries into PREFIX, unless this recipe already has.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$1

recipe=$(cat "$here"/{libraries.sh,CMakeLists.txt,toolchain.cmake} | sha256sum)
[[ -f $prefix/recipe && $(<"$prefix/recipe") == "$recipe" ]] && exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The system's Debian sources again as source repositories, in an apt state of our own.
mkdir -p lists/partial cache sources
# shellcheck disable=SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Label: Debian' 'Identifier: Packages' |
    sort -u >sources.list
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::Cache=$work/cache"
    -o "Dir::State::Lists=$work/lists" -o Acquire::Retries=3)
"${apt[@]}" update
for package in draco fmtlib glfw3 imgui libwebp meshoptimizer; do
    "${apt[@]}" source --download-only --only-source "$package"
    dpkg-source --no-check --extract "$package"_*.dsc "sources/$package" >/dev/null
done

cmake -S "$here" -B build -G Ninja --log-level=WARNING -Wno-deprecated --toolchain "$here/toolchain.cmake" \
    -DSOURCES="$work/sources" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=MinSizeRel
cmake --build build
cmake --install build >/dev/null
echo "$recipe" >"$prefix/recipe"
