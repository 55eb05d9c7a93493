// Puts lights on walls and over floors, slides them along those, and aims spots.
#include <GLFW/glfw3.h>

#include <cmath>

#include "editor/editing/placing.hpp"
#include "editor/tools/light_marks.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/fields.hpp"

namespace scrim::editor {
namespace {

class LightTool : public StageTool {
public:
    explicit LightTool(const ToolParts& parts)
        : StageTool(parts,
                    {"Light",
                     icon::light,
                     "Place, move and aim point and spot lights.",
                     {GLFW_KEY_K},
                     "Click a wall or a floor for a new light. Drag a light to move it, or a spot's dot to aim it."}) {}

    bool press(const PictureArea& area) override {
        const std::optional<LightRef> aimed = aimUnderPointer(area);
        const std::optional<LightRef> light = aimed ? aimed : lightUnderPointer(area, document_.scene(), time());
        grip_.reset();
        if (!light) return false;
        selection_.select(light->item);
        const stage::PlacedLight placed = placedLight(document_.scene(), *light, time());
        grip_.emplace(document_.sharedScene(), *light, aimed.has_value(),
                      aimed ? aimOf(document_.scene(), placed, time()) : placed.position);
        return true;
    }

    void drag(const PictureArea& area) override {
        if (!grip_) return;
        Grip& grip = *grip_;
        const ImVec2 moved = ImGui::GetIO().MousePos - grip.pressedAt;
        if (!grip.stillness && std::hypot(moved.x, moved.y) < px(4)) return;
        if (!grip.stillness) grip.stillness.emplace(preview_);
        const stage::Ray ray = pointerOn(area).ray();
        const std::optional<stage::Hit> hit =
            stage::LevelRays(*grip.scene, time()).cast(ray, stage::Surfaces::Occluding);
        if (grip.aims) {
            const glm::vec3 target = hit ? hit->position : levelWith(grip.start, ray, area.view);
            return setItem("Aim a light", grip.light.item, withLightAimedAt(*grip.scene, grip.light, target, time()));
        }
        // It keeps its height, and stops short of a wall in the way.
        glm::vec3 position = levelWith(grip.start, ray, area.view);
        if (hit && !stage::isFloor(*hit) && hit->distance < glm::distance(ray.origin, position) + wallPull)
            position = lightPlaceBefore(*hit);
        setItem("Move a light", grip.light.item, withLightAt(*grip.scene, grip.light, position, time()));
    }

    void release(const PictureArea&) override { grip_.reset(); }
    void deactivate() override { grip_.reset(); }

    void click(const PictureArea& area) override {
        if (const std::optional<stage::Item> light = lightForPointer(area))
            selection_.add("Add a light", stage::Role::Level, *light);
    }

    void draw(const PictureArea& area, bool active) override {
        if (!active) return;
        const stage::Scene& scene = document_.scene();
        if (!showsMarkers()) drawLightMarks(area, scene, selection_, time());
        const std::optional<LightRef> hot = area.hovered ? aimUnderPointer(area) : std::nullopt;
        for (const auto& [light, aim] : aims()) {
            drawWorldDot(area, aim, light == hot ? color::warning : color::text, 6);
            nameWorldPoint(area, "Aim", aim);
        }
        if (grip_ || !area.hovered || hot || lightUnderPointer(area, scene, time())) return;
        if (const std::optional<stage::Item> light = lightForPointer(area)) {
            drawWorldLine(area, std::array{surfaceUnderPointer(area).value().position, light->position}, color::accent,
                          1);
            drawWorldDot(area, light->position, color::accent, 4);
        }
    }

    bool hasOptions() const override { return true; }

    void drawOptions() override {
        ui::enumRow("New light", {"Point", "Spot"}, type_,
                    "What a click places. It takes its values from a selected light of that type.");
    }

private:
    /// Metres behind a dragged light within which a wall takes it.
    static constexpr float wallPull = 0.6f;

    struct Grip {
        Grip(std::shared_ptr<const stage::Scene> before, LightRef held, bool byAim, const glm::vec3& from)
            : scene(std::move(before)), light(held), aims(byAim), start(from) {}

        std::shared_ptr<const stage::Scene> scene;
        LightRef light;
        bool aims;
        glm::vec3 start;  ///< Of the light, or of its aim.
        ImVec2 pressedAt = ImGui::GetIO().MousePos;
        std::optional<Stillness> stillness;  ///< From when it is a drag, and no click.
    };

    double time() const { return preview_.playback.time; }

    /// Where the ray is at the point's height or, seen from the side, at its distance.
    static glm::vec3 levelWith(const glm::vec3& point, const stage::Ray& ray, const stage::View& view) {
        const glm::vec3 normal = std::abs(view.forward().y) > 0.3f ? glm::vec3(0, 1, 0) : view.forward();
        const std::optional<float> distance = distanceToPlane(ray, point, normal);
        return distance ? ray.at(*distance) : point;
    }

    /// Of the spots of the item that was chosen last.
    std::vector<std::pair<LightRef, glm::vec3>> aims() const {
        const stage::Scene& scene = document_.scene();
        std::vector<std::pair<LightRef, glm::vec3>> found;
        for (const LightRef light : everyLightOf(scene.stage())) {
            if (light.item != selection_.item()) continue;
            const stage::PlacedLight placed = placedLight(scene, light, time());
            if (placed.cone) found.emplace_back(light, aimOf(scene, placed, time()));
        }
        return found;
    }

    std::optional<LightRef> aimUnderPointer(const PictureArea& area) const {
        for (const auto& [light, aim] : aims()) {
            if (pointerOn(area).distanceTo(aim) < px(8)) return light;
        }
        return std::nullopt;
    }

    std::optional<stage::Hit> surfaceUnderPointer(const PictureArea& area) const {
        return stage::LevelRays(document_.scene(), time()).cast(pointerOn(area).ray(), stage::Surfaces::Occluding);
    }

    std::optional<stage::Item> lightForPointer(const PictureArea& area) const {
        const std::optional<stage::Hit> hit = surfaceUnderPointer(area);
        if (!hit) return std::nullopt;
        stage::Light light = newLight(type_);
        if (const std::optional<stage::ItemRef> chosen = selection_.item()) {
            const stage::Item& item = document_.stage()[*chosen];
            if (stage::isBareLight(item) && item.lights[0].type == type_) light = item.lights[0];
        }
        return lightOn(document_.scene(), *hit, light, time());
    }

    stage::LightType type_ = stage::LightType::Point;
    std::optional<Grip> grip_;
};

}  // namespace

std::unique_ptr<Tool> makeLightTool(const ToolParts& parts) {
    return std::make_unique<LightTool>(parts);
}

}  // namespace scrim::editor
