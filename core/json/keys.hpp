// Keys and names as people type them.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace scrim::json {

class Value;

/// Without the white space round it.
std::string_view trim(std::string_view text);

/// Orders keys as strcmp does, but for padding and the case of ASCII letters. Allocates nothing.
int compareKeys(std::string_view left, std::string_view right);

inline bool sameKey(std::string_view left, std::string_view right) {
    return compareKeys(left, right) == 0;
}

struct KeyOrder {
    bool exact = false;  ///< Case and padding count too.

    bool operator()(std::string_view left, std::string_view right) const {
        return exact ? left < right : compareKeys(left, right) < 0;
    }
};

/// Puts an object's members in the order of compareKeys().
void sortKeys(Value& object);

/// The one of `known` that `key` was most likely meant to be; empty only if `known` is.
std::string_view nearestKey(std::string_view key, std::span<const std::string_view> known);

/// "parent.key", or whichever of the two is not empty.
std::string joinPath(std::string_view parent, std::string_view key);

}  // namespace scrim::json
