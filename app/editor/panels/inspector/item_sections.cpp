#include "editor/panels/inspector/item_sections.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/editing/path_editing.hpp"
#include "editor/panels/inspector/look_row.hpp"
#include "editor/widgets/clip_choice.hpp"
#include "editor/widgets/group_chip.hpp"
#include "json/keys.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

/// Lists keys that are in order of time, and keeps them so. `drawValue` adds the rows of one key's value.
template <class Key, class DrawValue>
void drawKeys(Form& form, std::vector<Key>& keys, const DrawValue& drawValue) {
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const ui::ScopedId id(index);
        ui::heading(fmt::format("Key {}", index + 1));
        form.number("Time", keys[index].time,
                    {.min = index > 0 ? keys[index - 1].time : 0,
                     .max = index + 1 < keys.size() ? keys[index + 1].time : 1e6F,
                     .unit = "s"});
        drawValue(keys[index]);
        if (form.note("Remove a key",
                      ui::button("Remove this key", {.icon = icon::remove, .emphasis = ui::Emphasis::Quiet}))) {
            keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(index));
            break;
        }
    }
}

/// A key that is already at that time moves the new one a second past the last.
template <class Key>
void insertByTime(std::vector<Key>& keys, Key key) {
    if (std::any_of(keys.begin(), keys.end(), [&](const Key& other) { return other.time == key.time; })) {
        key.time = keys.back().time + 1;
    }
    keys.insert(std::find_if(keys.begin(), keys.end(), [&](const Key& other) { return other.time > key.time; }), key);
}

}  // namespace

bool drawSilhouetteChoice(std::optional<bool>& silhouette, bool mixed) {
    static constexpr std::string_view options[] = {"By look", "Show", "Hide", "Mixed"};
    int choice = mixed ? 3 : !silhouette ? 0 : *silhouette ? 1 : 2;
    if (!ui::choiceRow("Silhouette", std::span(options).first(mixed ? 4 : 3), choice,
                       "Follow the look, or override it, as a game can.")) {
        return false;
    }
    silhouette = choice == 0 ? std::nullopt : std::optional(choice == 1);
    return true;
}

bool drawGroupRow(std::string& group, const Document& document, bool mixed) {
    std::optional<std::string> chosen;
    const float width = ui::rowLabel("Group", "A look can give each group a style of its own.");
    if (!mixed && !group.empty()) drawGroupChip(document.look(), group, ImGui::GetCursorScreenPos() + px(-14, 12));
    const ui::TextFieldStyle style{.width = width - px(30), .hint = mixed ? "Mixed" : "None"};
    if (const auto typed = ui::textField("Group", mixed ? "" : group, style)) chosen = json::trim(*typed);
    ImGui::SameLine(0, px(4));
    if (ui::iconButton(icon::expanded, "Choose a group")) ui::openPopupBelow("groups");
    if (ui::beginPopup("groups")) {
        if (ui::menuItem("No group", {.checked = !mixed && group.empty()})) chosen = "";
        for (const std::string& known : knownGroups(document)) {
            if (ui::menuItem(known, {.checked = !mixed && json::sameKey(known, group)})) chosen = known;
        }
        ImGui::EndPopup();
    }
    if (chosen) group = *chosen;
    return chosen.has_value();
}

bool drawTintRow(glm::vec3& tint, bool mixed) {
    // The label is the row's id, which must stay the same while its picker is open.
    const ImVec2 afterLabel =
        ImGui::GetCursorScreenPos() + ImVec2(ui::textSize("Tint  ").x, ImGui::GetStyle().FramePadding.y);
    if (mixed) ui::drawText(afterLabel, color::faint, "Mixed");
    return ui::colorRow("Tint", tint, "Multiplies its fill, rim and outline. White leaves them as the look has them.");
}

void drawPlacement(Form& form, stage::Item& item) {
    if (!ui::section("Placement", {.openAtFirst = true})) return;
    if (item.path.empty()) {
        form.vector("Position", item.position, 0.02F, "In metres, with Y up. Drag a letter to change it.");
    } else if (glm::vec3 start = item.path.front().position;
               form.vector("Position", start, 0.02F, "Where its path starts. The whole path moves with it.")) {
        stage::translate(item, start - item.path.front().position);
    }
    form.vector("Rotation", item.rotation, 1, "In degrees, about X, then Y, then Z.");
    const ui::NumberStyle size{.slider = ui::Scale{0.1F, 10, false, true}, .min = 1e-6F, .max = 1e6F};
    if (float scale = std::abs(item.scale.y); form.number("Scale", scale, size)) {
        item.scale = item.scale / std::abs(item.scale.y) * scale;
    }
    if (ui::disclosure("Scale by axis", item.scale != glm::vec3(item.scale.y)))
        form.vector("Scales", item.scale, 0.01F);
    ui::gap(4);
}

void drawClip(Form& form, stage::Item& item, const model::Model& model) {
    if ((model.clips.empty() && item.clip.empty()) || !ui::section("Animation", {.openAtFirst = true})) return;
    form.note("Clip", clipRow("Clip", item.clip, model, "No clip"));
    if (stage::playsClips(item)) {
        form.number("Clip speed", item.clipSpeed, {.slider = ui::Scale{0, 3}, .min = -100, .max = 100, .unit = "×"});
        form.number("Clip offset", item.clipOffset,
                    {.slider = ui::Scale{0, 5}, .unit = "s", .help = "How far into the clip it is at time 0."});
    }
    ui::gap(4);
}

void drawPath(Form& form, stage::Item& item, const stage::Scene& scene, stage::ItemRef reference, float now) {
    if (!ui::section("Path", {.marked = !item.path.empty()})) return;
    if (item.path.empty()) {
        ui::paragraph("It stands still. Draw a path with the path tool, or add keys here.", color::faint);
    } else {
        form.toggle("Face the path", item.facePath, "Turns it the way that it goes.");
        form.toggle("Loop the path", item.loopPath, "Starts again after the last key.");
        if (float speed = speedOf(item.path).value_or(0);
            speed > 0 && form.number("Speed", speed,
                                     {.slider = ui::Scale{0.2F, 8},
                                      .min = 0.01F,
                                      .max = 1000,
                                      .unit = "m/s",
                                      .help = "Times the keys for an even pace. Waits stay as long as they are."})) {
            setSpeed(item.path, speed);
        }
        if (ui::disclosure("Keys")) {
            const stage::Asset* asset = scene.assetOf(reference);
            drawKeys(form, item.path, [&](stage::PathKey& key) {
                form.vector("Place", key.position, 0.02F);
                if (asset && !asset->model().clips.empty())
                    form.note("Change the clip", keyClipRow(key.clip, asset->model()));
            });
        }
    }
    if (form.note("Add a path key", ui::button("Add a path key", {.icon = icon::add}))) {
        insertByTime(item.path, {now, stage::tidy(stage::positionAt(item, now))});
    }
    if (!item.path.empty()) {
        ImGui::SameLine();
        if (form.note("Clear the path", ui::button("Clear the path"))) item = withoutPath(scene, reference, now);
    }
    ui::gap(4);
}

void drawFade(Form& form, stage::Item& item, float now) {
    if (!ui::section("Fade over time", {.marked = !item.fade.empty(),
                                        .help = "Keys that multiply its opacity, as when a camera fades a body."})) {
        return;
    }
    drawKeys(form, item.fade, [&](stage::FadeKey& key) {
        form.number("Fade", key.opacity, {.slider = ui::Scale{0, 1}, .min = 0, .max = 1});
    });
    if (form.note("Add a fade key", ui::button("Add a fade key", {.icon = icon::add})))
        insertByTime(item.fade, {now, 1});
    ui::gap(4);
}

void drawSprite(Form& form, stage::Sprite& sprite) {
    if (!ui::section("Sprite", {.openAtFirst = true})) return;
    const ui::NumberStyle cells{.slider = ui::Scale{1, 16}, .min = 1, .max = 4096};
    form.number("Columns", sprite.columns, cells);
    form.number("Rows", sprite.rows, cells);
    const int frames = sprite.columns * sprite.rows;
    sprite.firstFrame = std::min(sprite.firstFrame, frames - 1);
    form.number("First frame", sprite.firstFrame,
                {.min = 0, .max = static_cast<float>(frames - 1), .help = "From 0, along the rows from the top left."});
    sprite.frameCount = std::min(sprite.frameCount, frames - sprite.firstFrame);
    form.number(
        "Frames", sprite.frameCount,
        {.min = 0, .max = static_cast<float>(frames - sprite.firstFrame), .help = "0 plays to the sheet's end."});
    form.number("Rate", sprite.rate, {.slider = ui::Scale{0, 30, true}, .min = 0, .max = 1000, .unit = "fps"});
    form.number("Pixels a metre", sprite.pixelsPerMetre,
                {.slider = ui::Scale{4, 256, true, true}, .min = 1e-3F, .max = 1e5F});
    const ui::NumberStyle pivot{.slider = ui::Scale{0, 1},
                                .min = -100,
                                .max = 100,
                                .help = "The point of a frame that stands at its position, from the lower left."};
    form.number("Pivot across", sprite.pivot.x, pivot);
    form.number("Pivot up", sprite.pivot.y, pivot);
    form.toggle("Flip across", sprite.flipX);
    form.toggle("Flip up", sprite.flipY);
    form.choice("Billboard", {"None", "Upright", "Full"}, sprite.billboard, "How it turns to face the camera.");
    form.choice("Blend", {"Cut-out", "Blended", "Additive"}, sprite.blend,
                "Only a cut-out sprite takes a silhouette, or hides a character.");
    form.toggle("Smooth", sprite.smooth, "Filters the texels, which pixel art does not want.");
    form.toggle("Lit", sprite.lit, "Takes the look's light.");
    ui::gap(4);
}

void drawSmoke(Form& form, stage::Smoke& smoke) {
    if (!ui::section("Smoke", {.openAtFirst = true, .help = "It writes no depth, so silhouettes draw over it."}))
        return;
    const ui::NumberStyle metres{.slider = ui::Scale{0, 5}, .min = 0, .max = 1000, .unit = "m"};
    form.number("Puffs", smoke.count, {.slider = ui::Scale{1, 64}, .min = 1, .max = 256});
    form.number("Lifetime", smoke.lifetime, {.slider = ui::Scale{0.5F, 12}, .min = 0.01F, .max = 1000, .unit = "s"});
    form.vector("Velocity", smoke.velocity, 0.01F, "Metres a second.");
    form.number("Spread", smoke.spread, metres);
    form.number("First size", smoke.startSize, metres);
    form.number("Last size", smoke.endSize, metres);
    form.color("Colour", smoke.color);
    form.number("Opacity", smoke.opacity, {.slider = ui::Scale{0, 1}, .min = 0, .max = 1});
    form.toggle("Additive", smoke.additive, "Glows, as fire does.");
    ui::gap(4);
}

}  // namespace scrim::editor
