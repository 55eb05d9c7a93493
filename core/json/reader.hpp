#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "json/value.hpp"
#include "scrim/problem.hpp"

namespace scrim::json {

struct Limits {
    std::size_t bytes = std::size_t{1} << 20;
    std::size_t depth = 64;
};

/// Whether the object that these keys lead to from the root, through any arrays, is one that a format defines. Any
/// other is the user's own data.
using IsOfFormat = bool (*)(std::span<const std::string_view> keys);

/// Reads UTF-8 JSON, with or without a byte-order mark and comments, in any locale. Of a key that is given twice the
/// last counts, with a "duplicate-key" warning: in a format's object that is by sameKey(), and elsewhere letter for
/// letter. Gives nothing after adding a "broken-json", "too-large" or "too-deep" error. `file` only names the text in
/// problems.
std::optional<Value> read(std::string_view text, std::string_view file, std::vector<Problem>& problems,
                          Limits limits = {}, IsOfFormat isOfFormat = nullptr);

/// A number, or a string that holds exactly one ("0.55" or ".55", but neither "0,55" nor "55%").
std::optional<double> toNumber(const Value& value);

/// true or false, or a string that says so in any letter case.
std::optional<bool> toBool(const Value& value);

}  // namespace scrim::json
