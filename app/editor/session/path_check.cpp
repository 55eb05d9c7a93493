#include "editor/session/path_check.hpp"

namespace scrim::editor {

const std::vector<Crossing>& PathCheck::crossings(stage::ItemRef item) {
    static const std::vector<Crossing> none;
    if (scene_ != document_.sharedScene()) {
        level_.reset();
        found_.clear();
        scene_ = document_.sharedScene();
    }
    if (item.role != stage::Role::Character || scene_->stage()[item].path.size() < 2) return none;
    if (const auto known = found_.find(item.index); known != found_.end()) return known->second;
    // A large level is indexed among the loads, and a ray would wait for that.
    if (!document_.loads().empty()) return none;
    if (!level_) level_.emplace(*scene_);
    return found_[item.index] = crossingsOf(*scene_, *level_, item.index);
}

}  // namespace scrim::editor
