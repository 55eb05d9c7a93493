#include "editor/document/arrivals.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "editor/document/file_kind.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {

using stage::Role;

namespace {

/// Metres. Anything wider is a level in itself, whose file says where it stands among its neighbours.
constexpr float widestPiece = 20;

/// The boxes of earlier pieces that one so wide should not land in. A room is no such thing: it goes inside.
std::vector<model::Bounds> obstaclesTo(const stage::Scene& scene, stage::ItemRef piece, float width) {
    std::vector<model::Bounds> boxes;
    for (stage::ItemRef other{Role::Level, 0}; other.index < piece.index; ++other.index) {
        const std::optional<stage::Instance> placed = scene.instanceAtRest(other, 0);
        if (!placed || placed->bounds.empty()) continue;
        if (std::min(placed->bounds.size().x, placed->bounds.size().z) < 2 * width) boxes.push_back(placed->bounds);
    }
    return boxes;
}

/// The position for a piece that stands at the origin.
glm::vec3 landed(const stage::Scene& scene, stage::ItemRef piece, const Landing& landing) {
    const std::optional<stage::Instance> placed = scene.instanceAtRest(piece, 0);
    const model::Bounds box = placed ? placed->bounds : model::Bounds();
    const float width = std::max(box.size().x, box.size().z);
    if (box.empty() || width > widestPiece) return glm::vec3(0);
    // A floor hangs below its origin, and a wall's footing may. Anything else rests on its lowest point.
    const float margin = 0.2f * box.size().y;
    const bool hangs = box.min.y <= 0 && (box.min.y > -margin || std::abs(box.max.y) < margin);
    glm::vec3 start = stage::inStepsOf(landing.ground - box.center(), landing.step);
    start.y = landing.ground.y - (hangs ? 0 : box.min.y);

    const std::vector<model::Bounds> obstacles = obstaclesTo(scene, piece, width);
    const auto isFree = [&](const glm::vec3& position) {
        return std::none_of(obstacles.begin(), obstacles.end(), [&](const model::Bounds& other) {
            const glm::vec3 shared = glm::min(box.max + position, other.max) - glm::max(box.min + position, other.min);
            const glm::vec3 thinner = glm::min(box.size(), other.size());
            return glm::all(glm::greaterThanEqual(shared, 0.1f * thinner));
        });
    };
    constexpr int farthest = 6;
    const float stride = std::max(stage::inStepsOf(width / 2, landing.step), landing.step);
    std::optional<glm::vec3> nearest;
    for (int x = farthest; x >= -farthest; --x) {
        for (int z = farthest; z >= -farthest; --z) {
            const glm::vec3 aside = glm::vec3(x, 0, z) * stride;
            if ((!nearest || glm::length(aside) < glm::length(*nearest)) && isFree(start + aside)) nearest = aside;
        }
    }
    return stage::tidy(start + nearest.value_or(glm::vec3(0)));
}

}  // namespace

Role likelyRole(const stage::Stage& stage, const stage::Item& item, const model::Model& model,
                const std::filesystem::path& dataFolder) {
    if (item.sprite) return Role::Character;
    const auto isOwnPiece = [&](const stage::Item& piece) {
        return stage::hasBody(piece) && !isShippedIn(dataFolder, stage::fileOf(piece));
    };
    // By its shape alone a barrel is a character, but not to someone who is building from a kit.
    const bool isStill = model.skins.empty() && model.clips.empty();
    return isStill && std::count_if(stage.level.begin(), stage.level.end(), isOwnPiece) > 1 ? Role::Level
                                                                                            : stage::guessRole(model);
}

bool makeRoom(stage::Stage& stage, const std::vector<Arrival>& arrivals, const std::filesystem::path& dataFolder) {
    const auto onlyStandIns = [&](Role role) {
        return std::all_of(stage.items(role).begin(), stage.items(role).end(), [&](const stage::Item& item) {
            return !stage::hasBody(item) || isShippedIn(dataFolder, stage::fileOf(item));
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
    std::vector<stage::ItemRef>& added = result.added;
    added.reserve(arrivals.size());
    for (const Arrival& arrival : arrivals) added.push_back(stage::addItem(stage, arrival.role, arrival.item));
    for (const stage::ItemRef item : added) {
        (options.fitsLevel || item.role == Role::Character ? stage::adopt : stage::hideHelpers)(stage, assets, item,
                                                                                                result.notes);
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
    const std::optional<Landing> landing = options.arrange ? std::nullopt : options.landing;
    for (const stage::ItemRef item : added) {
        if (item.role == Role::Level && landing)
            stage[item].position = landed(stage::Scene(stage, assets), item, *landing);
    }
    for (const stage::ItemRef item : added) {
        if (item.role == Role::Level || (placesTarget && item.index == target)) continue;
        const stage::Scene scene(stage, assets);
        stage[item] = landing ? stage::standingNear(scene, item.index, landing->ground)
                              : stage::besideViewTarget(scene, item.index);
    }
    result.stage = std::move(stage);
    return result;
}

}  // namespace scrim::editor
