#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "json/value.hpp"
#include "scrim/problem.hpp"

namespace scrim::json {

struct Limits {
    std::size_t bytes = std::size_t{1} << 20;
    std::size_t depth = 64;
};

/// Reads UTF-8 JSON, with or without a byte-order mark and comments, in any locale. Of keys that are sameKey() the last
/// counts, with a "duplicate-key" warning. Gives nothing after adding a "broken-json", "too-large" or "too-deep" error.
/// `file` only names the text in problems.
std::optional<Value> read(std::string_view text, std::string_view file, std::vector<Problem>& problems,
                          Limits limits = {});

/// A number, or a string that holds exactly one ("0.55" or ".55", but neither "0,55" nor "55%").
std::optional<double> toNumber(const Value& value);

/// true or false, or a string that says so in any letter case.
std::optional<bool> toBool(const Value& value);

}  // namespace scrim::json
