#include "stage/stage.hpp"

#include <glm/gtc/color_space.hpp>
#include <unordered_set>

#include "io/file.hpp"

namespace scrim::stage {

int framesOf(const Sprite& sprite) {
    return sprite.frameCount > 0 ? sprite.frameCount : sprite.columns * sprite.rows - sprite.firstFrame;
}

bool isOrthographic(const Camera& camera) {
    return camera.projection == Projection::Orthographic || camera.rig == Rig::Isometric ||
           camera.rig == Rig::PixelPerfect;
}

bool followsViewTarget(const Camera& camera) {
    if (camera.rig == Rig::Isometric || camera.rig == Rig::PixelPerfect) return camera.follow;
    return camera.rig == Rig::Diorama || camera.rig == Rig::Follow;
}

bool isBareLight(const Item& item) {
    return !item.lights.empty() && item.model.empty() && !item.sprite && !item.smoke;
}

bool hasBody(const Item& item) {
    return !item.smoke && !isBareLight(item);
}

const std::filesystem::path& fileOf(const Item& item) {
    return item.sprite ? item.sprite->image : item.model;
}

glm::vec3 linearTint(const Item& item) {
    return item.tint == glm::vec3(1) ? item.tint : glm::convertSRGBToLinear(item.tint);
}

std::string displayName(const Item& item) {
    if (!item.name.empty()) return item.name;
    if (isBareLight(item)) return "light";
    return item.smoke ? "smoke" : io::toUtf8(fileOf(item).stem());
}

std::optional<std::size_t> viewTargetIndex(const Stage& stage) {
    for (std::size_t index = 0; index < stage.characters.size(); ++index) {
        if (stage.viewTarget.empty() || displayName(stage.characters[index]) == stage.viewTarget) return index;
    }
    return std::nullopt;
}

std::string unusedName(const Stage& stage, Role role, std::string_view wanted) {
    std::unordered_set<std::string> used;
    for (const Item& item : stage.items(role)) used.insert(displayName(item));
    std::string name(wanted);
    // A copy of "guard 2" is "guard 3".
    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool numbered = space != std::string_view::npos && space + 1 < wanted.size() && wanted[space] == ' ';
    const std::string stem(numbered ? wanted.substr(0, space) : wanted);
    for (int number = 2; used.contains(name); ++number) name = stem + " " + std::to_string(number);
    return name;
}

ItemRef addItem(Stage& stage, Role role, Item item) {
    std::string name = unusedName(stage, role, displayName(item));
    if (role == Role::Character || name != displayName(item)) item.name = std::move(name);
    stage.items(role).push_back(std::move(item));
    return {role, stage.items(role).size() - 1};
}

void removeItem(Stage& stage, ItemRef item) {
    if (!stage.has(item)) return;
    if (item.role == Role::Character && viewTargetIndex(stage) == item.index) stage.viewTarget.clear();
    std::vector<Item>& items = stage.items(item.role);
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(item.index));
}

void renameItem(Stage& stage, ItemRef item, std::string_view name) {
    if (name.empty() || displayName(stage[item]) == name) return;
    const bool isViewTarget = item.role == Role::Character && viewTargetIndex(stage) == item.index;
    stage[item].name = unusedName(stage, item.role, name);
    if (isViewTarget && !stage.viewTarget.empty()) stage.viewTarget = stage[item].name;
}

}  // namespace scrim::stage
