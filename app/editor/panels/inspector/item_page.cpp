#include "editor/panels/inspector/item_page.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/panels/inspector/item_sections.hpp"
#include "editor/panels/inspector/light_section.hpp"
#include "stage/arrange.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

/// Moves the item to the other list, without the values that only its old role has.
stage::ItemRef swapRole(stage::Stage& stage, stage::ItemRef reference) {
    stage::Item item = stage[reference];
    item.blocksSilhouette = false;
    item.blockerParts.clear();
    item.opacity = 1;
    item.fade.clear();
    item.inParty = true;
    stage::removeItem(stage, reference);
    const stage::Role role = reference.role == stage::Role::Level ? stage::Role::Character : stage::Role::Level;
    return stage::addItem(stage, role, std::move(item));
}

void drawSilhouetteRows(Form& form, stage::Item& item, const Document& document) {
    form.note("Silhouette", drawSilhouetteChoice(item.silhouette));
    form.note("Group", drawGroupRow(item.group, document));
    form.note("Tint", drawTintRow(item.tint));
}

void drawOutline(Form& form, stage::Item& item, const Document& document) {
    if (!ui::section("Outline", {.openAtFirst = true,
                                 .help = "In one of the look's groups, or set to Show, it has a silhouette of its own "
                                         "and goes on hiding characters."})) {
        return;
    }
    drawSilhouetteRows(form, item, document);
    ui::gap(4);
}

}  // namespace

void ItemPage::draw(double time) {
    const std::shared_ptr<const stage::Scene> scene = document_.sharedScene();
    if (!selection_.item()) {
        return ui::emptyState(icon::pointer, "Click something in the picture, or in the Stage panel.");
    }
    if (selection_.items().size() > 1) return drawSeveral(document_, selection_, commands_, time);
    const stage::ItemRef reference = *selection_.item();
    const ui::ScopedId id(reference.index * 2 + static_cast<std::size_t>(reference.role));
    drawIdentity(*scene, reference);
    if (document_.sharedScene() != scene) return;  // The item may have gone elsewhere.

    stage::Item item = scene->stage()[reference];
    Form form;
    const bool isCharacter = reference.role == stage::Role::Character;
    bool visible = !item.hidden;
    if (form.toggle("Visible", visible)) item.hidden = !visible;
    if (!isCharacter && stage::hasBody(item))
        form.toggle("Blocker", item.blocksSilhouette, "No silhouette shows through it.");
    ui::gap(4);

    if (const std::string walls = paths_.describe(reference); !walls.empty()) ui::note(Severity::Warning, walls);
    if (isCharacter) drawCharacter(form, item, reference);
    if (!isCharacter && stage::hasBody(item)) drawOutline(form, item, document_);
    if (item.sprite) drawSprite(form, *item.sprite);
    if (item.smoke) drawSmoke(form, *item.smoke);
    drawPlacement(form, item);
    drawLights(form, item, document_, selection_, time);
    if (document_.sharedScene() != scene) return;
    const stage::Asset* asset = item.model.empty() ? nullptr : scene->assetOf(reference);
    if (asset) drawClip(form, item, asset->model());
    const float now = stage::tidy(static_cast<float>(time));
    drawPath(form, item, *scene, reference, now);
    if (isCharacter) drawFade(form, item, now);
    if (asset && drawPartsHeader(item)) {
        drawCopiesOffer(*scene, reference);
        const std::optional<int> part = drawParts(form, item, reference.role, asset->model(), partQuery_);
        if (part) selection_.pointed = {reference, part};
    }
    form.commit(document_, [&](stage::Stage& stage) { stage[reference] = item; });
}

void ItemPage::drawIdentity(const stage::Scene& scene, stage::ItemRef reference) {
    const stage::Item& item = scene.stage()[reference];
    const float width = ui::rowLabel("Name");
    if (const auto name = ui::textField("Name", stage::displayName(item), {.width = width - px(58)})) {
        document_.editStage("Rename", [&](stage::Stage& stage) { stage::renameItem(stage, reference, *name); });
    }
    ImGui::SameLine(0, px(4));
    commands_.iconButton(icon::copy, "Duplicate");
    ImGui::SameLine(0, px(2));
    commands_.iconButton(icon::remove, "Remove");
    if (!stage::hasBody(item)) return;

    const std::string file = io::toUtf8(stage::fileOf(item).filename());
    if (ui::button("File", {.icon = icon::folderOpen, .width = ui::rowLabel("File"), .caption = file})) {
        files_.browseToReplace(reference);
    }
    const stage::Asset* asset = scene.assetOf(reference);
    ui::tooltip("Choose another file", io::toUtf8(stage::fileOf(item)),
                asset ? fmt::format("{} triangles", asset->model().triangleCount()) : "");
    if (!asset && document_.loads().empty()) ui::note(Severity::Warning, "It is not loaded. Problems says why.");

    stage::Role role = reference.role;
    if (ui::enumRow("Role", {"Level", "Character"}, role, "The level hides characters. Any model can be either.")) {
        stage::ItemRef moved;
        if (document_.editStage("Role", [&](stage::Stage& stage) { moved = swapRole(stage, reference); })) {
            selection_.select(moved);
        }
        return;
    }
    drawFitOffer(scene, reference);
}

void ItemPage::drawFitOffer(const stage::Scene& scene, stage::ItemRef reference) {
    const std::optional<float> factor = stage::fitFactor(scene, reference);
    if (!factor) return;
    ui::note(Severity::Warning, *factor < 1 ? "It is implausibly large, as a model made in centimetres is."
                                            : "It is implausibly small, as a miniature is.");
    const std::string caption = fmt::format("Fit it: scale by {}", ui::shortNumber(*factor));
    if (ui::button("Fit", {.icon = icon::fit, .emphasis = ui::Emphasis::Primary, .width = -1, .caption = caption})) {
        document_.fit(reference);
    }
}

void ItemPage::drawCopiesOffer(const stage::Scene& scene, stage::ItemRef reference) {
    const stage::Stage& stage = scene.stage();
    const std::vector<std::string>& hidden = stage[reference].hiddenParts;
    const Selection::Items copies = copiesAmong(stage, {&reference, 1});
    if (copies.size() < 2) return;
    const bool alike = std::all_of(copies.begin(), copies.end(),
                                   [&](stage::ItemRef copy) { return stage[copy].hiddenParts == hidden; });
    const std::string caption =
        fmt::format(fmt::runtime(alike ? "All {} copies hide the same parts" : "Hide the same parts on all {} copies"),
                    copies.size());
    ImGui::BeginDisabled(alike);
    if (ui::button("Hide on every copy", {.icon = icon::copy, .width = -1, .caption = caption})) {
        document_.editStage("Hide parts on every copy", [&](stage::Stage& edited) {
            for (const stage::ItemRef copy : copies) edited[copy].hiddenParts = hidden;
        });
    }
    ImGui::EndDisabled();
    ui::tooltip("Hide on every copy",
                "Every item that uses this model hides the parts that this one does, and no others.");
}

void ItemPage::drawCharacter(Form& form, stage::Item& item, stage::ItemRef reference) {
    if (!ui::section("Character", {.openAtFirst = true})) return;
    const bool isTarget = stage::viewTargetIndex(document_.stage()) == reference.index;
    if (bool wanted = isTarget; ui::toggleRow("View target", wanted, "The one character that the player views.")) {
        if (isTarget) dialogs_.notify("Make another character the view target instead.", Tone::Plain);
        document_.editStage("View target", [&](stage::Stage& stage) { stage.viewTarget = stage::displayName(item); });
    }
    form.toggle("In the party", item.inParty, inPartyHelp);
    drawSilhouetteRows(form, item, document_);
    form.number("Opacity", item.opacity,
                {.slider = ui::Scale{0, 1}, .min = 0, .max = 1, .help = "Fades the body, and its silhouette with it."});
    ui::gap(4);
}

}  // namespace scrim::editor
