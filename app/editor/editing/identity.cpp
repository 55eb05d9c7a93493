#include "editor/editing/identity.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>

#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

/// Whether that list differs in nothing but `items`.
bool othersStay(const stage::Stage& after, const stage::Stage& before, stage::Role role,
                std::span<const stage::ItemRef> items) {
    const std::vector<stage::Item>& was = before.items(role);
    const std::vector<stage::Item>& now = after.items(role);
    if (was.size() != now.size()) return false;
    std::vector<bool> followed(was.size());
    for (const stage::ItemRef item : items) {
        if (item.role == role && before.has(item)) followed[item.index] = true;
    }
    for (std::size_t index = 0; index < was.size(); ++index) {
        if (!followed[index] && was[index] != now[index]) return false;
    }
    return true;
}

/// A stage's items, to be looked up by value. A kit may have thousands under one name.
class ItemsByValue {
public:
    explicit ItemsByValue(const stage::Stage& stage) : stage_(stage) {
        for (const stage::ItemRef item : everyItemOf(stage)) items_.emplace(keyOf(stage[item]), item);
    }

    std::optional<stage::ItemRef> find(const stage::Item& item) const {
        for (auto [each, end] = items_.equal_range(keyOf(item)); each != end; ++each) {
            if (stage_[each->second] == item) return each->second;
        }
        return std::nullopt;
    }

private:
    using Key = std::tuple<float, float, float, std::string>;

    static Key keyOf(const stage::Item& item) {
        const glm::vec3 position = stage::positionAt(item, 0);
        return {position.x, position.y, position.z, stage::displayName(item)};
    }

    const stage::Stage& stage_;
    std::multimap<Key, stage::ItemRef> items_;
};

/// Finds an item that is no longer what it was, or where it was.
class Successors {
public:
    Successors(const stage::Stage& after, const stage::Stage& before) : after_(after), now_(after), was_(before) {
        for (const stage::ItemRef item : everyItemOf(after)) {
            if (!was_.find(after[item])) changed_.try_emplace(stage::displayName(after[item]), item);
        }
    }

    /// Itself, else a namesake: the one in its place, or the first. One that has not changed is somebody else.
    std::optional<stage::ItemRef> of(const stage::Item& old, stage::ItemRef place) const {
        if (const std::optional<stage::ItemRef> unchanged = now_.find(old)) return unchanged;
        const std::string name = stage::displayName(old);
        if (after_.has(place) && stage::displayName(after_[place]) == name && !was_.find(after_[place])) return place;
        const auto first = changed_.find(name);
        return first == changed_.end() ? std::nullopt : std::optional(first->second);
    }

private:
    const stage::Stage& after_;
    ItemsByValue now_;
    ItemsByValue was_;
    std::unordered_map<std::string, stage::ItemRef> changed_;  ///< The first of each name.
};

}  // namespace

std::vector<stage::ItemRef> sameItemsIn(const stage::Stage& after, const stage::Stage& before,
                                        std::span<const stage::ItemRef> items) {
    const bool levelStays = othersStay(after, before, stage::Role::Level, items);
    const bool charactersStay = othersStay(after, before, stage::Role::Character, items);
    std::optional<Successors> successors;
    std::vector<stage::ItemRef> found;
    for (const stage::ItemRef item : items) {
        if (!before.has(item)) continue;
        const stage::Item& old = before[item];
        if ((item.role == stage::Role::Level ? levelStays : charactersStay) ||
            (after.has(item) && after[item] == old)) {
            found.push_back(item);
            continue;
        }
        if (!successors) successors.emplace(after, before);
        if (const std::optional<stage::ItemRef> successor = successors->of(old, item)) found.push_back(*successor);
    }
    return found;
}

std::vector<stage::ItemRef> everyItemOf(const stage::Stage& stage) {
    std::vector<stage::ItemRef> items;
    for (const stage::Role role : {stage::Role::Character, stage::Role::Level}) {
        for (stage::ItemRef item{role, 0}; stage.has(item); ++item.index) items.push_back(item);
    }
    return items;
}

}  // namespace scrim::editor
