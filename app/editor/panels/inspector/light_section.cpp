#include "editor/panels/inspector/light_section.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "editor/editing/identity.hpp"
#include "editor/editing/lights.hpp"
#include "editor/editing/placing.hpp"

namespace scrim::editor {
namespace {

void drawLightRows(Form& form, stage::Light& light, bool withOffset) {
    form.choice("Type", {"Point", "Spot"}, light.type);
    form.color("Light colour", light.color);
    form.number("Intensity", light.intensity,
                {.slider = ui::Scale{0.1F, 100, false, true},
                 .min = 0,
                 .max = 1e6F,
                 .help = "1 takes a white, matt surface at 1 m to white. The look's Light scale multiplies it."});
    form.number("Range", light.range,
                {.slider = ui::Scale{0.5F, 50, false, true},
                 .min = 1e-3F,
                 .max = 1e6F,
                 .unit = "m",
                 .help = "Where it has faded to nothing. A shorter range is drawn faster."});
    if (light.type == stage::LightType::Spot) {
        form.number(
            "Angle", light.angle,
            {.slider = ui::Scale{1, 90}, .min = 1, .max = 90, .unit = "\u00b0", .help = "From its axis to its edge."});
        form.number(
            "Softness", light.softness,
            {.slider = ui::Scale{0, 1}, .min = 0, .max = 1, .help = "The share of the angle over which it fades."});
        glm::vec3 direction = light.direction;
        const bool turned =
            ui::vectorRow("Direction", direction, 0.01F, "In its item's space. The Light tool (K) aims it by a drag.");
        if (form.note("Direction", turned && glm::length(direction) > 1e-6F)) light.direction = direction;
    }
    if (withOffset) form.vector("Offset", light.position, 0.01F, "In its item's space. The Light tool (K) drags it.");
    form.toggle("Shadow", light.castsShadow,
                "At high quality the nearest 8 cast one. Without it, a light shines through walls.");
}

/// The characters and the pieces that are nearest to a light.
Selection::Items carriersNear(const stage::Scene& scene, stage::ItemRef light, double time) {
    constexpr std::size_t mostOfARole = 6;
    const glm::vec3 point = placedLight(scene, {light}, time).position;
    Selection::Items carriers;
    for (const stage::Role role : {stage::Role::Character, stage::Role::Level}) {
        std::vector<std::pair<float, std::size_t>> byDistance;
        for (stage::ItemRef item{role, 0}; scene.stage().has(item); ++item.index) {
            if (stage::isBareLight(scene.stage()[item])) continue;
            byDistance.emplace_back(glm::distance(extentOf(scene, item, time).center(), point), item.index);
        }
        std::sort(byDistance.begin(), byDistance.end());
        byDistance.resize(std::min(byDistance.size(), mostOfARole));
        for (const auto& [distance, index] : byDistance) carriers.push_back({role, index});
    }
    return carriers;
}

void drawAttachRow(Document& document, Selection& selection, stage::ItemRef light, double time) {
    const float width =
        ui::rowLabel("Rides on",
                     "It stays where it is, and from then on goes along with that item. For one that is "
                     "not listed, select both and choose Stage > Attach the lights.");
    if (!ui::beginDropDown("Rides on", {.width = width, .caption = "Nothing"})) return;
    const std::shared_ptr<const stage::Scene> scene = document.sharedScene();
    for (const stage::ItemRef carrier : carriersNear(*scene, light, time)) {
        const ui::ScopedId id(carrier.index * 2 + static_cast<std::size_t>(carrier.role));
        const bool chosen = ui::menuItem(stage::displayName(scene->stage()[carrier]));
        if (ImGui::IsItemHovered()) selection.pointed = {carrier};
        if (!chosen) continue;
        selection.extend({carrier});
        selection.attachLights(time);
    }
    ImGui::EndPopup();
}

}  // namespace

void drawLights(Form& form, stage::Item& item, Document& document, Selection& selection, double time) {
    const std::shared_ptr<const stage::Scene> scene = document.sharedScene();
    const stage::ItemRef reference = selection.item().value();
    const bool bare = stage::isBareLight(item);
    const stage::Asset* asset = scene->assetOf(reference);
    const std::size_t inModel = asset ? asset->model().lamps.size() : 0;
    // Each has a fold of its own, so that it is open at first on an item with a light.
    const ui::ScopedId kind(item.lights.empty() && inModel == 0 ? "unlit" : "lit");
    if (!ui::section(bare ? "Light" : "Lights", {.openAtFirst = !item.lights.empty() || inModel > 0,
                                                 .help = bare ? "" : "They move, turn and hide with it."}))
        return;
    if (inModel > 0) {
        form.toggle(fmt::format("Model's own ({})", inModel), item.modelLights,
                    "Whether the lights in its file shine.");
    }
    const bool alone = bare && item.lights.size() == 1;
    for (std::size_t index = 0; index < item.lights.size(); ++index) {
        const ui::ScopedId id(index);
        if (item.lights.size() + inModel > 1) ui::heading(fmt::format("Light {}", index + 1));
        drawLightRows(form, item.lights[index], !alone || item.lights[index].position != glm::vec3(0));
        if (alone) break;
        if (ui::button("Detach", {.icon = icon::move, .emphasis = ui::Emphasis::Quiet})) {
            stage::ItemRef detached;
            const auto detach = [&](stage::Stage& stage) {
                detached = detachLight(stage, *scene, {reference, index}, time);
            };
            if (document.editStage("Detach a light", detach)) selection.select(detached);
        }
        ui::tooltip("Detach", "Makes it an item of its own, where it is now.");
        ImGui::SameLine();
        if (form.note("Remove a light",
                      ui::button("Remove this light", {.icon = icon::remove, .emphasis = ui::Emphasis::Quiet}))) {
            item.lights.erase(item.lights.begin() + static_cast<std::ptrdiff_t>(index));
            break;
        }
    }
    if (bare) {
        drawAttachRow(document, selection, reference, time);
    } else if (form.note("Add a light", ui::button("Add a light", {.icon = icon::add, .width = -1}))) {
        item.lights.push_back(newLight(stage::LightType::Point));
        item.lights.back().position = lightPlaceOn(*scene, reference);
    }
    ui::gap(4);
}

}  // namespace scrim::editor
