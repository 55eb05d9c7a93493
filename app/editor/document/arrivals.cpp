#include "editor/document/arrivals.hpp"

#include <algorithm>

#include "editor/document/file_kind.hpp"

namespace scrim::editor {

using stage::Role;

bool makeRoom(stage::Stage& stage, const std::vector<Arrival>& arrivals, const std::filesystem::path& dataFolder) {
    const auto onlyStandIns = [&](Role role) {
        return std::all_of(stage.items(role).begin(), stage.items(role).end(), [&](const stage::Item& item) {
            return item.smoke || isShippedIn(dataFolder, stage::fileOf(item));
        });
    };
    const auto replaces = [&](Role role) {
        const auto ofRole = [&](const Arrival& each) { return each.role == role && !each.item.sprite; };
        return std::any_of(arrivals.begin(), arrivals.end(), ofRole) && onlyStandIns(role);
    };
    const bool newLevel = replaces(Role::Level);
    const bool newCast = replaces(Role::Character);
    if (newLevel) {
        stage.level.clear();
        stage.clippingPlane.reset();
    }
    if (newCast) {
        stage.characters.clear();
        stage.viewTarget.clear();
    } else if (newLevel && onlyStandIns(Role::Character)) {
        // The others' places and paths meant something in the old level alone.
        if (const auto target = stage::viewTargetIndex(stage)) stage.characters = {stage.characters[*target]};
    }
    return newLevel || newCast;
}

Welcome welcome(stage::Stage stage, const std::vector<Arrival>& arrivals, const stage::Assets& assets,
                const WelcomeOptions& options) {
    Welcome result;
    std::vector<stage::ItemRef> added;
    added.reserve(arrivals.size());
    for (const Arrival& arrival : arrivals) added.push_back(stage::addItem(stage, arrival.role, arrival.item));
    for (const stage::ItemRef item : added) {
        if (options.fit) stage::adopt(stage, assets, item, result.notes);
    }

    const std::optional<std::size_t> target = stage::viewTargetIndex(stage);
    result.arranged = options.arrange;
    const bool placesTarget = options.arrange && target && !stage.level.empty();
    if (placesTarget) {
        stage::Arrangement arrangement = stage::arrange(stage::Scene(stage, assets), options.progress);
        if (std::optional<Problem> warning = stage::warningOf(arrangement)) result.notes.push_back(*warning);
        stage = std::move(arrangement.stage);
    } else if (options.arrange) {
        stage.camera = {};
    }
    for (const stage::ItemRef item : added) {
        if (item.role == Role::Level || (placesTarget && item.index == target)) continue;
        stage[item] = stage::besideViewTarget(stage::Scene(stage, assets), item.index);
    }
    result.stage = std::move(stage);
    return result;
}

}  // namespace scrim::editor
