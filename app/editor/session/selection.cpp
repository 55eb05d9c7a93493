#include "editor/session/selection.hpp"

#include <utility>

#include "editor/editing/identity.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {

std::optional<std::size_t> Selection::subject() const {
    return item() && item_->role == stage::Role::Character ? item_->index : stage::viewTargetIndex(document_.stage());
}

void Selection::select(std::optional<stage::ItemRef> item, bool inspects) {
    item_ = item;
    scene_ = document_.sharedScene();
    if (item && inspects) page = Page::Item;
    if (!item && page == Page::Item) page = Page::Look;
}

void Selection::reveal(std::string path) {
    page = Page::Look;
    valueToReveal = std::move(path);
}

void Selection::follow() {
    if (std::exchange(opened_, document_.revisions().opened) != document_.revisions().opened) select(std::nullopt);
    if (!item_ || scene_ == document_.sharedScene()) return;
    select(scene_->stage().has(*item_) ? sameItemIn(document_.stage(), scene_->stage(), *item_) : std::nullopt, false);
}

void Selection::duplicate() {
    if (!item()) return;
    const std::optional<stage::Instance> placed = document_.scene().instanceAtRest(*item_, 0);
    stage::Item copy = document_.stage()[*item_];
    stage::translate(copy, {stage::tidy(placed ? placed->bounds.size().x : 1), 0, 0});
    add("Duplicate", item_->role, copy);
}

void Selection::remove() {
    if (!item()) return;
    document_.editStage("Remove " + stage::displayName(document_.stage()[*item_]),
                        [&](stage::Stage& stage) { stage::removeItem(stage, *item_); });
    select(std::nullopt);
}

void Selection::add(std::string label, stage::Role role, const stage::Item& added) {
    stage::ItemRef item;
    if (document_.editStage(std::move(label), [&](stage::Stage& stage) { item = stage::addItem(stage, role, added); }))
        select(item);
}

}  // namespace scrim::editor
