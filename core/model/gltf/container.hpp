#pragma once

#include <optional>
#include <string_view>

#include "model/gltf/context.hpp"

namespace scrim::model::gltf {

/// Views into a .gltf or .glb file.
struct Container {
    std::string_view json;
    std::optional<std::string_view> binary;
};

/// Finds the chunks, and refuses JSON past the limits on its size, nesting, lists and depth of nodes, without parsing
/// it.
Container openContainer(std::string_view bytes, const Context& context);

}  // namespace scrim::model::gltf
