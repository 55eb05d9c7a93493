#include "model/gltf/container.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <utility>
#include <vector>

#include "model/limits.hpp"

namespace scrim::model::gltf {
namespace {

constexpr std::size_t glbHeaderBytes = 12;
constexpr std::size_t chunkHeaderBytes = 8;

std::uint32_t wordAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

Container splitGlb(std::string_view bytes, const Context& context) {
    if (bytes.size() < glbHeaderBytes + chunkHeaderBytes) context.invalid({}, "The file ends within its GLB header.");
    if (const std::uint32_t version = wordAt(bytes, 4); version != 2) {
        context.fail("model-unsupported", {}, fmt::format("This is GLB version {}; Scrim reads version 2.", version));
    }
    const std::size_t length = wordAt(bytes, 8);
    if (length > bytes.size()) {
        context.invalid({}, fmt::format("The file is incomplete: it has {} of its {} bytes.", bytes.size(), length));
    }

    Container container;
    for (std::size_t offset = glbHeaderBytes; offset + chunkHeaderBytes <= length;) {
        const std::size_t size = wordAt(bytes, offset);
        const std::string_view type = bytes.substr(offset + 4, 4);
        const bool first = offset == glbHeaderBytes;
        offset += chunkHeaderBytes;
        if (size > length - offset) context.invalid({}, "A GLB chunk runs past the end of the file.");
        if (first && type == "JSON") container.json = bytes.substr(offset, size);
        if (type == std::string_view("BIN\0", 4)) {
            container.binary = bytes.substr(offset, size);
            break;
        }
        offset += size;
    }
    if (container.json.empty()) context.invalid({}, "The GLB does not begin with a JSON chunk.");
    return container;
}

void requireJsonObject(std::string_view text, const Context& context) {
    constexpr std::pair<std::string_view, std::string_view> mistakes[] = {
        {"Kaydara FBX", "This is an FBX file. Export it as glTF 2.0."},
        {"BLENDER", "This is a Blender file. Export it as glTF 2.0."},
        {"PK\x03\x04", "This is a zip archive. Unpack it and open the .gltf or .glb file inside."},
        {"version https://git-lfs", "This is a Git LFS pointer, not the model. Run \"git lfs pull\"."},
        {"\xff\xfe", "The file is UTF-16 text; glTF must be UTF-8."},
    };
    for (const auto& [start, message] : mistakes) {
        if (text.starts_with(start)) context.invalid({}, std::string(message));
    }
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) context.invalid({}, "The file is empty.");
    if (text[first] != '{') context.invalid({}, "This is not a glTF model (.gltf, .glb or .vrm).");
}

/// The offset of the quote that ends the string opened at `open`, or the text's size.
std::size_t endOfString(std::string_view text, std::size_t open) {
    for (std::size_t quote = text.find('"', open + 1); quote != std::string_view::npos;
         quote = text.find('"', quote + 1)) {
        const std::size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
        if (backslashes % 2 == 0) return quote;
    }
    return text.size();
}

std::uint64_t listLimit(std::string_view key) {
    if (key == "nodes" || key == "meshes") return limits::nodes;
    return key == "accessors" || key == "bufferViews" ? limits::accessors : limits::otherItems;
}

/// Notes `node` as the parent of those in a list of children.
void noteChildren(std::string_view list, int node, std::vector<int>& parents) {
    for (std::size_t at = list.find_first_not_of(" \t\r\n"); at < list.size();
         at = list.find_first_not_of(" \t\r\n,", list.find(',', at))) {
        std::uint32_t child = limits::nodes;
        std::from_chars(list.data() + at, list.data() + list.size(), child);
        if (child >= limits::nodes) continue;
        if (child >= parents.size()) parents.resize(child + 1, none);
        parents[child] = node;
    }
}

/// Whether a root lies limits::nodeDepth steps above some node. A cycle has no root, and is reported later.
bool nodesRunTooDeep(const std::vector<int>& parents) {
    static_assert(std::has_single_bit(limits::nodeDepth));
    const auto above = [](const std::vector<int>& links, int node) {
        return static_cast<std::size_t>(node) < links.size() ? links[node] : none;
    };
    std::vector<int> ancestors = parents;
    for (std::uint64_t steps = 1; steps < limits::nodeDepth; steps *= 2) {
        const std::vector<int> nearer = ancestors;
        for (int& ancestor : ancestors) ancestor = above(nearer, ancestor);
    }
    return std::any_of(ancestors.begin(), ancestors.end(),
                       [&](int ancestor) { return ancestor != none && above(parents, ancestor) == none; });
}

// Over ten times quicker than a parse that stops at the limit, in a fraction of its memory.
// What is not JSON is left for the parser to explain.
void checkJsonLimits(std::string_view text, const Context& context) {
    context.limitBytes(text.size(), limits::jsonBytes, "JSON");
    std::uint64_t depth = 0;
    std::uint64_t values = 0;
    std::uint64_t items = 0;
    std::string_view key;
    std::string_view keyInItem;
    std::size_t childrenStart = 0;
    std::vector<int> parents;
    for (std::size_t at = 0; at < text.size() && values <= limits::jsonValues && depth <= limits::jsonNesting; ++at) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t end = endOfString(text, at);
            if (depth == 1) key = text.substr(at + 1, end - at - 1);
            if (depth == 3) keyInItem = text.substr(at + 1, end - at - 1);
            at = end;
        } else if (letter == '{' || letter == '[') {
            ++values;
            if (++depth == 2) items = 1;
            if (depth == 4) childrenStart = at + 1;
        } else if (letter == ',') {
            ++values;
            if (depth == 2) ++items;
        } else if ((letter == '}' || letter == ']') && depth > 0) {
            if (depth == 4 && key == "nodes" && keyInItem == "children") {
                noteChildren(text.substr(childrenStart, at - childrenStart), static_cast<int>(items - 1), parents);
            }
            if (depth-- == 2 && items > listLimit(key) && key != "extras") {
                context.limit(items, listLimit(key), "items in this list", printable(key));
            }
        }
    }
    context.limit(depth, limits::jsonNesting, "levels of nesting in the JSON");
    context.limit(values, limits::jsonValues, "values in the JSON");
    if (nodesRunTooDeep(parents)) context.limit(limits::nodeDepth + 1, limits::nodeDepth, "levels of nodes");
}

}  // namespace

Container openContainer(std::string_view bytes, const Context& context) {
    const Container container = bytes.starts_with("glTF") ? splitGlb(bytes, context) : Container{bytes, {}};
    requireJsonObject(container.json, context);
    checkJsonLimits(container.json, context);
    return container;
}

}  // namespace scrim::model::gltf
