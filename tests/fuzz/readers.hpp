#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scrim::fuzz {

struct Reader {
    std::string_view name;
    /// Valid files.
    std::vector<std::string> (*seeds)();
    /// Whether the file was accepted. Any exception that escapes is a fault: in the reader, or in what it gave back.
    bool (*read)(std::string_view bytes);
};

/// "model", "stage" and "look".
std::span<const Reader> readers();

}  // namespace scrim::fuzz
