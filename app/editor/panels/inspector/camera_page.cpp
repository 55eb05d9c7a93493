#include <fmt/core.h>

#include <algorithm>

#include "editor/panels/inspector/form.hpp"
#include "editor/panels/inspector/inspector.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

using stage::Rig;

/// In the order of stage::Rig.
constexpr std::string_view rigHelp[] = {
    "Frames the characters by itself.",
    "Stands still.",
    "Keeps its angle and distance, and follows the view target.",
    "Orthographic, down the diagonal of a cube.",
    "Behind the view target. It pulls in ahead of walls.",
    "One of the cameras in the level's glTF file.",
    "Drawn at the art's resolution and scaled by a whole number. An outline of 1 is one art pixel."};

void drawLevelCameras(Form& form, stage::Camera& camera, const stage::Scene& scene) {
    const std::vector<stage::LevelCamera> cameras = stage::levelCameras(scene);
    if (cameras.empty()) return ui::note(Severity::Warning, "The level's files have no camera.");
    const std::optional<stage::LevelCamera> chosen = stage::chosenCamera(scene);
    const std::string name = chosen ? chosen->camera->name : camera.name;
    if (!ui::beginDropDown("glTF camera", {.width = ui::rowLabel("glTF camera"), .caption = name})) return;
    for (std::size_t index = 0; index < cameras.size(); ++index) {
        const ui::ScopedId id(index);
        const std::string& each = cameras[index].camera->name;
        if (form.note("glTF camera", ui::menuItem(each, {.checked = each == name}))) camera.name = each;
    }
    ImGui::EndPopup();
}

void drawLens(Form& form, stage::Camera& camera) {
    if (camera.rig == Rig::PixelPerfect) {
        const ui::NumberStyle pixels{.min = 1, .max = 16384, .unit = "px", .help = "The least of the art that shows."};
        form.number("Art width", camera.resolution.x, pixels);
        form.number("Art height", camera.resolution.y, pixels);
        form.number("Pixels a metre", camera.pixelsPerMetre,
                    {.slider = ui::Scale{4, 64, true}, .min = 1e-3F, .max = 1e5F});
        return;
    }
    if (camera.rig != Rig::Isometric) form.choice("Projection", {"Perspective", "Orthographic"}, camera.projection);
    if (stage::isOrthographic(camera)) {
        form.number("View height", camera.height,
                    {.slider = ui::Scale{1, 100, false, true}, .min = 1e-3F, .max = 1e6F, .unit = "m"});
    } else {
        form.number(
            "Field of view", camera.fov,
            {.slider = ui::Scale{10, 100}, .min = 0.1F, .max = 179, .unit = "°", .help = "From top to bottom."});
    }
}

void drawPartyRows(Form& form, stage::Camera& camera, const stage::Stage& stage) {
    bool party = camera.frames == stage::Framed::Party;
    if (form.toggle("Whole party", party,
                    "Goes with the middle of the party, and draws back to keep them all in the picture.")) {
        camera.frames = party ? stage::Framed::Party : stage::Framed::ViewTarget;
    }
    if (!party) return;
    const auto members = std::count_if(stage.characters.begin(), stage.characters.end(),
                                       [](const stage::Item& each) { return each.inParty && !each.hidden; });
    const ScopedFont font(Font::Small);
    ui::paragraph(
        fmt::format("The party is {} of {}. To leave characters out, select them and switch off In the party. {}",
                    members, stage.characters.size(),
                    camera.rig == Rig::PixelPerfect ? "This rig centres on them, and never zooms."
                                                    : "The view below is the closest that it comes."),
        color::faint);
}

void drawRig(Form& form, stage::Camera& camera, const stage::Scene& scene) {
    if (camera.rig == Rig::Overview) return;
    if (camera.rig == Rig::Gltf) return drawLevelCameras(form, camera, scene);
    drawPartyRows(form, camera, scene.stage());
    drawLens(form, camera);
    if (!stage::framesParty(camera) && (camera.rig == Rig::Isometric || camera.rig == Rig::PixelPerfect)) {
        form.toggle("Follows", camera.follow, "Moves with the view target.");
    }
    if (stage::followsViewTarget(camera)) {
        form.number("Smoothing", camera.smoothing,
                    {.slider = ui::Scale{0, 3},
                     .min = 0,
                     .max = 60,
                     .unit = "s",
                     .help = "The time over which it averages the view target's motion."});
    }
    form.vector("Position", camera.position, 0.05F, "A rig that follows keeps the offset from the target to here.");
    form.vector("Target", camera.target, 0.05F);
    form.number("Near plane", camera.nearPlane, {.unit = "m"});
    form.number("Far plane", camera.farPlane, {.min = 1e-3F, .max = 1e9F, .unit = "m"});
}

void drawViewTarget(Form& form, std::string& viewTarget, const stage::Stage& stage) {
    const std::optional<std::size_t> current = stage::viewTargetIndex(stage);
    const std::string name = current ? stage::displayName(stage.characters[*current]) : "Nobody";
    const float width = ui::rowLabel("View target", "The character that the player views.");
    if (!ui::beginDropDown("View target", {.width = width, .caption = name})) return;
    for (std::size_t index = 0; index < stage.characters.size(); ++index) {
        const ui::ScopedId id(index);
        const std::string each = stage::displayName(stage.characters[index]);
        if (form.note("View target", ui::menuItem(each, {.checked = index == current}))) viewTarget = each;
    }
    ImGui::EndPopup();
}

void drawClippingPlane(Form& form, std::optional<stage::ClippingPlane>& plane, const glm::vec3& middle) {
    bool on = plane.has_value();
    const bool open = ui::section(
        "Clipping plane", {.openAtFirst = true,
                           .on = &on,
                           .help = "Cuts the scene open, as a game does to show a storey. Silhouettes are cut too."});
    if (form.note("Clipping plane", on != plane.has_value())) {
        plane = on ? std::optional(stage::ClippingPlane{.position = stage::tidy(middle + glm::vec3(0, 1.5F, 0))})
                   : std::nullopt;
    }
    if (!open || !plane) return;
    form.vector("Point", plane->position, 0.02F, "Any point of the plane.");
    form.vector("Normal", plane->normal, 0.01F, "It points to the side that is cut away.");
    form.choice("Cuts", {"All", "Level", "Characters"}, plane->cuts);
}

}  // namespace

void drawCameraPage(Document& document, Preview& preview) {
    const std::shared_ptr<const stage::Scene> scene = document.sharedScene();
    stage::Camera camera = scene->stage().camera;
    std::optional<stage::ClippingPlane> plane = scene->stage().clippingPlane;
    std::string viewTarget = scene->stage().viewTarget;
    Form form;

    drawViewTarget(form, viewTarget, scene->stage());
    Rig rig = camera.rig;
    if (form.choice("Rig", {"Overview", "Fixed", "Diorama", "Isometric", "Follow", "From the glTF", "Pixel-perfect"},
                    rig)) {
        // An overview has no place of its own, so the new rig starts from what it shows.
        if (camera.rig == Rig::Overview) camera = stage::cameraFromView(camera, preview.view());
        camera.rig = rig;
    }
    {
        const ScopedFont font(Font::Small);
        ui::paragraph(rigHelp[static_cast<std::size_t>(camera.rig)], color::faint);
    }
    drawRig(form, camera, *scene);

    ui::gap(2);
    ImGui::BeginDisabled(!preview.freeView);
    if (form.note("Use this view", ui::button("Use this view in the game", {.icon = icon::camera, .width = -1}))) {
        camera = stage::cameraFromView(camera, preview.snapshot().view);
        preview.freeView.reset();
    }
    ImGui::EndDisabled();
    ui::tooltip("Use this view in the game", "Orbit to the view that you want, then make it the game's camera.");
    ui::gap(8);
    drawClippingPlane(form, plane, preview.view().target);

    if (camera != scene->stage().camera) preview.freeView.reset();
    form.commit(document, [&](stage::Stage& stage) {
        stage.camera = camera;
        stage.clippingPlane = plane;
        stage.viewTarget = viewTarget;
    });
}

}  // namespace scrim::editor
