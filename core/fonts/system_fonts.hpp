#pragma once

#include <filesystem>
#include <vector>

namespace scrim::fonts {

struct SystemFont {
    std::filesystem::path file;
    int index = 0;  ///< In a collection.

    bool operator==(const SystemFont&) const = default;
};

/// Installed fonts that may have the letter, the best for the user's language first.
std::vector<SystemFont> systemFontsFor(char32_t letter);

}  // namespace scrim::fonts
