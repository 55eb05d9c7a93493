// The two mesh codecs. Both refuse a damaged stream through the context, at `path`.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/gltf/context.hpp"

namespace scrim::model::gltf {

/// glTF's componentType.
enum class Component { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };

struct MeshoptView {
    std::string_view bytes;
    std::size_t count = 0;
    std::size_t stride = 0;
    std::string_view mode;
    std::string_view filter;
};

std::string decodeMeshopt(const MeshoptView& view, const Context& context, const std::string& path);

/// Tightly packed elements.
struct DecodedArray {
    std::string bytes;
    std::size_t count = 0;
    Component component = Component::Float;
    int components = 1;
};

struct DracoMesh {
    DecodedArray indices;
    std::map<int, DecodedArray> attributes;  ///< By Draco's unique id.
};

/// `declared` is the greater of the primitive's index and vertex counts, on which the limits were checked. A stream
/// that claims far more is refused before it is decoded.
DracoMesh decodeDraco(std::string_view bytes, std::size_t declared, const Context& context, const std::string& path);

}  // namespace scrim::model::gltf
