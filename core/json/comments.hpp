// A file's comments, kept apart from its values while those are edited, and put back to save.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "json/value.hpp"

namespace scrim::json {

/// The comments of a value and of all within it. Only what leads to a comment has a node.
struct CommentTree {
    std::string name;       ///< A member's key, or the text of an item that is a string.
    std::size_t index = 0;  ///< Of an item.
    std::vector<Comment> own;
    std::vector<CommentTree> within;

    bool empty() const { return own.empty() && within.empty(); }
    /// Whether any stands between the value's brackets.
    bool anyInside() const;
    /// That member's, or null.
    CommentTree* find(std::string_view key);
    /// That member's, which may be empty.
    const CommentTree& of(std::string_view key) const;

    bool operator==(const CommentTree&) const = default;
};

/// Leaves the value without any.
CommentTree takeComments(Value& value);

/// Members get theirs by key, strings in an array by text and other items by index. Those of a member or an item that
/// is gone go to the end of what held it, under a line that names it.
void putComments(const CommentTree& comments, Value& value);

}  // namespace scrim::json
