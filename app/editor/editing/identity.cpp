#include "editor/editing/identity.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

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

/// One that is unchanged, else the one in its place, else the first of its role, else any.
std::optional<stage::ItemRef> likeliest(const std::vector<stage::ItemRef>& namesakes, const stage::Stage& after,
                                        const stage::Item& old, stage::ItemRef place) {
    const auto likeness = [&](stage::ItemRef each) {
        return 4 * (after[each] == old) + 2 * (each == place) + (each.role == place.role);
    };
    const auto best = std::max_element(namesakes.begin(), namesakes.end(),
                                       [&](auto left, auto right) { return likeness(left) < likeness(right); });
    return best == namesakes.end() ? std::nullopt : std::optional(*best);
}

}  // namespace

std::vector<stage::ItemRef> sameItemsIn(const stage::Stage& after, const stage::Stage& before,
                                        std::span<const stage::ItemRef> items) {
    const bool levelStays = othersStay(after, before, stage::Role::Level, items);
    const bool charactersStay = othersStay(after, before, stage::Role::Character, items);
    std::unordered_map<std::string, std::vector<stage::ItemRef>> byName;
    if (!levelStays || !charactersStay) {
        for (const stage::ItemRef item : everyItemOf(after)) byName[stage::displayName(after[item])].push_back(item);
    }
    std::vector<stage::ItemRef> found;
    for (const stage::ItemRef item : items) {
        if (!before.has(item)) continue;
        const stage::Item& old = before[item];
        if ((item.role == stage::Role::Level ? levelStays : charactersStay) ||
            (after.has(item) && after[item] == old)) {
            found.push_back(item);
        } else if (const auto namesake = likeliest(byName[stage::displayName(old)], after, old, item)) {
            found.push_back(*namesake);
        }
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
