#include "stage/stage.hpp"

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <unordered_map>
#include <unordered_set>

#include "io/file.hpp"

namespace scrim::stage {
namespace {

/// Gives out names that none of a list's items has.
class Names {
public:
    explicit Names(const std::vector<Item>& items) {
        for (const Item& item : items) used_.insert(displayName(item));
    }

    std::string claim(std::string_view wanted) {
        // A copy of "guard 2" is "guard 3".
        const std::size_t space = wanted.find_last_not_of("0123456789");
        const bool numbered = space != std::string_view::npos && space + 1 < wanted.size() && wanted[space] == ' ';
        const std::string stem(numbered ? wanted.substr(0, space) : wanted);
        int& number = nextNumbers_.try_emplace(stem, 2).first->second;
        std::string name(wanted);
        while (!used_.insert(name).second) name = stem + " " + std::to_string(number++);
        return name;
    }

private:
    std::unordered_set<std::string> used_;
    std::unordered_map<std::string, int> nextNumbers_;  ///< By stem.
};

}  // namespace

int framesOf(const Sprite& sprite) {
    return sprite.frameCount > 0 ? sprite.frameCount : sprite.columns * sprite.rows - sprite.firstFrame;
}

bool isOrthographic(const Camera& camera) {
    return camera.projection == Projection::Orthographic || camera.rig == Rig::Isometric ||
           camera.rig == Rig::PixelPerfect;
}

bool framesParty(const Camera& camera) {
    return camera.frames == Framed::Party && camera.rig != Rig::Overview && camera.rig != Rig::Gltf;
}

bool followsViewTarget(const Camera& camera) {
    if (framesParty(camera)) return true;
    if (camera.rig == Rig::Isometric || camera.rig == Rig::PixelPerfect) return camera.follow;
    return camera.rig == Rig::Diorama || camera.rig == Rig::Follow;
}

bool isBareLight(const Item& item) {
    return !item.lights.empty() && item.model.empty() && !item.sprite && !item.smoke;
}

bool hasBody(const Item& item) {
    return !item.smoke && !isBareLight(item);
}

bool playsClips(const Item& item) {
    const auto changesClip = [](const PathKey& key) { return !key.clip.empty(); };
    return !item.clip.empty() || std::any_of(item.path.begin(), item.path.end(), changesClip);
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
    return Names(stage.items(role)).claim(wanted);
}

ItemRef addItem(Stage& stage, Role role, Item item) {
    return addItems(stage, role, {std::move(item)}).front();
}

std::vector<ItemRef> addItems(Stage& stage, Role role, std::vector<Item> items) {
    Names names(stage.items(role));
    std::vector<ItemRef> added;
    for (Item& item : items) {
        std::string name = names.claim(displayName(item));
        if (role == Role::Character || name != displayName(item)) item.name = std::move(name);
        added.push_back({role, stage.items(role).size()});
        stage.items(role).push_back(std::move(item));
    }
    return added;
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
