#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/gltf/context.hpp"

namespace scrim::model::gltf {

/// A buffer or an image, as the file describes it.
struct Resource {
    std::string name;
    std::optional<std::string> uri;
    std::size_t byteLength = 0;  ///< Buffers only.
    int bufferView = none;       ///< Images only.
};

/// KHR_lights_punctual, with values of the right types that are not yet known to be in range.
struct FileLights {
    struct Entry {
        std::string type;  ///< Empty if the file names none that exists.
        Light light;
    };

    std::vector<Entry> list;
    std::map<int, std::size_t> byNode;
};

/// tinygltf passes over a value of the wrong type, checks few references, and opens files by rules of its own. So it
/// is given only values that match fileSchema(), and no buffers, images or lights.
struct CheckedJson {
    /// It has one buffer view more than the file, to which accessors without one refer: tinygltf rejects those as
    /// indices.
    std::string text;
    std::vector<Resource> buffers;
    std::vector<Resource> images;
    FileLights lights;
};

/// Refuses broken JSON, other versions of glTF, unknown required extensions, and whatever breaks fileSchema().
CheckedJson checkJson(std::string_view text, Context& context);

}  // namespace scrim::model::gltf
