#include "json/comments.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "json/keys.hpp"
#include "json/writer.hpp"

namespace scrim::json {
namespace {

using Place = Comment::Place;

void putOrphans(const CommentTree& orphans, Value& holder, Place place) {
    if (!orphans.own.empty() && !orphans.name.empty()) {
        holder.comments().push_back({place, std::string("// On ").append(describe(orphans.name)).append(":")});
    }
    for (const Comment& comment : orphans.own) holder.comments().push_back({place, comment.text});
    for (const CommentTree& inner : orphans.within) putOrphans(inner, holder, place);
}

}  // namespace

bool CommentTree::anyInside() const {
    return !within.empty() || std::any_of(own.begin(), own.end(), std::mem_fn(&Comment::isInside));
}

CommentTree* CommentTree::find(std::string_view key) {
    for (CommentTree& inner : within) {
        if (sameKey(inner.name, key)) return &inner;
    }
    return nullptr;
}

const CommentTree& CommentTree::of(std::string_view key) const {
    static const CommentTree none;
    const CommentTree* found = const_cast<CommentTree*>(this)->find(key);
    return found != nullptr ? *found : none;
}

CommentTree takeComments(Value& value) {
    CommentTree tree{.own = std::exchange(value.comments(), {})};
    const auto takeFrom = [&tree](Value& inner, const std::string& name, std::size_t index) {
        CommentTree taken = takeComments(inner);
        if (!taken.empty()) tree.within.push_back({name, index, std::move(taken.own), std::move(taken.within)});
    };
    for (Member& member : value.members()) takeFrom(member.value, member.key, 0);
    std::vector<Value>& items = value.items();
    for (std::size_t index = 0; index < items.size(); ++index) takeFrom(items[index], items[index].string(), index);
    return tree;
}

void putComments(const CommentTree& comments, Value& value) {
    const bool hasBrackets = value.isArray() || value.isObject();
    for (const Comment& comment : comments.own) {
        value.comments().push_back({hasBrackets || !comment.isInside() ? comment.place : Place::Above, comment.text});
    }
    if (comments.within.empty()) return;

    std::vector<Value>& items = value.items();
    std::map<std::string_view, Value*, KeyOrder> byName;
    std::map<std::string_view, Value*> bySpelling;
    for (Member& member : value.members()) {
        byName.emplace(member.key, &member.value);
        bySpelling.emplace(member.key, &member.value);
    }
    for (Value& item : items) {
        if (item.isString()) byName.emplace(item.string(), &item);
    }
    for (const CommentTree& inner : comments.within) {
        if (inner.index < items.size() && items[inner.index].string() == inner.name) {
            putComments(inner, items[inner.index]);
        } else if (const auto spelt = bySpelling.find(inner.name); spelt != bySpelling.end()) {
            putComments(inner, *spelt->second);
        } else if (const auto named = byName.find(inner.name); named != byName.end()) {
            putComments(inner, *named->second);
        } else {
            putOrphans(inner, value, hasBrackets ? Place::Closing : Place::Above);
        }
    }
}

}  // namespace scrim::json
