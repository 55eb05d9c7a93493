#include "editor/session/selection.hpp"

#include <algorithm>
#include <utility>

#include "editor/editing/handles.hpp"
#include "editor/editing/identity.hpp"
#include "editor/editing/lights.hpp"

namespace scrim::editor {

Selection::Items Selection::items() const {
    Items items = items_;
    std::erase_if(items, [&](stage::ItemRef item) { return !document_.stage().has(item); });
    return items;
}

std::optional<stage::ItemRef> Selection::item() const {
    return !items_.empty() && document_.stage().has(items_.back()) ? std::optional(items_.back()) : std::nullopt;
}

bool Selection::contains(stage::ItemRef item) const {
    return ids_.contains(stage::idOf(item));
}

std::optional<std::size_t> Selection::subject() const {
    const std::optional<stage::ItemRef> last = item();
    return last && last->role == stage::Role::Character ? last->index : stage::viewTargetIndex(document_.stage());
}

void Selection::select(std::optional<stage::ItemRef> item, bool inspects) {
    selectAll(item ? Items{*item} : Items(), inspects);
}

void Selection::selectAll(const Items& items, bool inspects) {
    items_.clear();
    ids_.clear();
    // From the end, so that one which is named twice counts as chosen last.
    for (auto item = items.rbegin(); item != items.rend(); ++item) {
        if (ids_.insert(stage::idOf(*item)).second) items_.push_back(*item);
    }
    std::reverse(items_.begin(), items_.end());
    scene_ = document_.sharedScene();
    if (!items_.empty() && inspects) page = Page::Item;
    if (items_.empty() && page == Page::Item) page = Page::Look;
}

void Selection::extend(const Items& more) {
    Items all = items();
    all.insert(all.end(), more.begin(), more.end());
    selectAll(all);
}

void Selection::toggle(stage::ItemRef item) {
    Items all = items();
    if (std::erase(all, item) == 0) all.push_back(item);
    selectAll(all);
}

void Selection::extendToCopies() {
    const Items chosen = items();
    selectAll(copiesAmong(document_.stage(), chosen));
    extend(chosen);
}

void Selection::reveal(std::string path) {
    page = Page::Look;
    valueToReveal = std::move(path);
}

void Selection::follow() {
    if (std::exchange(opened_, document_.revisions().opened) != document_.revisions().opened) select(std::nullopt);
    if (const Items added = document_.takeAddedItems(); !added.empty()) selectAll(added);
    if (items_.empty() || scene_ == document_.sharedScene()) return;
    selectAll(sameItemsIn(document_.stage(), scene_->stage(), items_), false);
}

void Selection::duplicate(CopyStep step) {
    const Items originals = items();
    if (originals.empty()) return;
    const glm::vec3 offset = copyOffset(document_.scene(), originals, step);
    Items copies;
    if (document_.editStage("Duplicate", [&](stage::Stage& stage) { copies = addCopies(stage, originals, offset); }))
        selectAll(copies);
}

void Selection::remove() {
    Items removed = items();
    if (removed.empty()) return;
    const std::string what = removed.size() == 1 ? stage::displayName(document_.stage()[removed.front()])
                                                 : std::to_string(removed.size()) + " items";
    // The last first, so that the others keep their places.
    std::sort(removed.begin(), removed.end(), [](auto left, auto right) { return left.index > right.index; });
    document_.editStage("Remove " + what, [&](stage::Stage& stage) {
        for (const stage::ItemRef item : removed) stage::removeItem(stage, item);
    });
    select(std::nullopt);
}

void Selection::turn(float degrees, double time) {
    const Items turning = items();
    const std::optional<glm::vec3> pivot =
        turning.size() > 1 ? std::optional(middleOf(document_.stage(), turning, time)) : std::nullopt;
    edit("Turn", [&](stage::Item& item, stage::Role) { turnItem(item, 1, degrees, pivot); });
}

std::optional<stage::ItemRef> Selection::carrier() const {
    Items others = items();
    const auto lights =
        std::erase_if(others, [&](stage::ItemRef item) { return stage::isBareLight(document_.stage()[item]); });
    return lights > 0 && others.size() == 1 ? std::optional(others.front()) : std::nullopt;
}

void Selection::attachLights(double time) {
    std::optional<stage::ItemRef> target = carrier();
    if (!target) return;
    Items lights = items();
    std::erase(lights, *target);
    const std::shared_ptr<const stage::Scene> scene = document_.sharedScene();
    const auto attach = [&](stage::Stage& stage) {
        target = editor::attachLights(stage, *scene, lights, *target, time);
    };
    if (document_.editStage("Attach a light", attach)) select(target);
}

void Selection::edit(std::string label, const std::function<void(stage::Item&, stage::Role)>& change,
                     std::string_view mergeKey) {
    const auto changeEach = [&](stage::Stage& stage) {
        for (const stage::ItemRef item : items()) change(stage[item], item.role);
    };
    document_.editStage(std::move(label), changeEach, mergeKey);
}

void Selection::add(std::string label, stage::Role role, const stage::Item& added) {
    stage::ItemRef item;
    if (document_.editStage(std::move(label), [&](stage::Stage& stage) { item = stage::addItem(stage, role, added); }))
        select(item);
}

}  // namespace scrim::editor
