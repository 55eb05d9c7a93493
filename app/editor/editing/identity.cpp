#include "editor/editing/identity.hpp"

namespace scrim::editor {

std::optional<stage::ItemRef> sameItemIn(const stage::Stage& after, const stage::Stage& before, stage::ItemRef item) {
    const stage::Item& old = before[item];
    const std::vector<stage::Item>& was = before.items(item.role);
    const std::vector<stage::Item>& now = after.items(item.role);
    bool othersStay = was.size() == now.size();
    for (std::size_t index = 0; othersStay && index < was.size(); ++index) {
        othersStay = index == item.index || was[index] == now[index];
    }
    if (othersStay || (after.has(item) && after[item] == old)) return item;

    const stage::Role other = item.role == stage::Role::Level ? stage::Role::Character : stage::Role::Level;
    std::optional<stage::ItemRef> namesake;
    for (const stage::Role role : {item.role, other}) {
        for (stage::ItemRef each{role, 0}; after.has(each); ++each.index) {
            if (after[each] == old) return each;
            const bool isBetter = !namesake || each == item;
            if (isBetter && stage::displayName(after[each]) == stage::displayName(old)) namesake = each;
        }
    }
    return namesake;
}

}  // namespace scrim::editor
