#include "editor/panels/inspector/look_page.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/editing/look_clipboard.hpp"
#include "editor/widgets/fields.hpp"

namespace scrim::editor {

void LookPage::draw(ui::Box box) {
    takeRevealRequest();
    ui::beginRegion("look search", box.takeTop(px(42)), {.padding = px(14, 10)});
    if (std::exchange(selection_.focusSearch, false)) {
        ImGui::SetWindowFocus();
        ImGui::SetKeyboardFocusHere();
    }
    ui::searchField("Search values", query_, ImGui::GetContentRegionAvail().x);
    ImGui::End();

    ui::beginRegion("look page", box, {.padding = px(14, 4), .scrolls = true});
    if (query_.empty()) drawBase();
    bool foundAny = false;
    for (const look::Section& section : look::sections()) {
        const auto found = [&](const look::Field& field) { return isFound(section, field); };
        if (std::none_of(section.fields.begin(), section.fields.end(), found)) continue;
        foundAny = true;
        drawSection(section);
    }
    if (!foundAny) ui::emptyState(icon::search, "No value has that in its name or its help.");
    ImGui::End();
}

void LookPage::takeRevealRequest() {
    revealed_ = look::findKey(std::exchange(selection_.valueToReveal, {}));
    if (!revealed_) return;
    query_.clear();
    if (revealed_->section == &look::silhouetteSection()) group_ = revealed_->group;
}

bool LookPage::isFound(const look::Section& section, const look::Field& field) const {
    return query_.empty() ||
           ui::matches(fmt::format("{} {} {} {}", section.label, field.label, field.key, field.help), query_);
}

void LookPage::drawBase() {
    const float width = ui::rowLabel("Name", "What people call this look. A game may show it.");
    if (const auto name = ui::textField("Look name", document_.preset().name(), {.width = width, .hint = "Untitled"})) {
        document_.editLook("Name", [&](look::Preset& preset) { preset.setName(*name); });
    }
    drawProblemAt(document_, "name");

    const std::string base = document_.preset().base().empty() ? "neutral" : document_.preset().base();
    ui::rowLabel("Base", "Every value that you have not overridden comes from this look. A dot marks an override.");
    if (ui::beginDropDown("Base", {.width = width, .caption = base})) {
        for (const std::string_view name : builtInLookNames()) {
            if (ui::menuItem(name, {.checked = name == base})) {
                document_.editLook("Base", [&](look::Preset& preset) {
                    // A name that came with the old base would otherwise label a night as "Diorama".
                    const auto old = builtInLook(base);
                    if (old && preset.name() == old->name) preset.setName(builtInLook(name).value().name);
                    preset.setBase(name);
                    preset.keepSilhouetteOf(document_.look());
                });
            }
        }
        if (ui::menuItem("A file…", {.checked = !builtInLook(base)})) {
            files_.browseForLook("Choose a base", [this](const std::filesystem::path& file) {
                document_.editLook("Base", [&](look::Preset& preset) {
                    preset.setBaseFile(file);
                    preset.keepSilhouetteOf(document_.look());
                });
            });
        }
        ImGui::EndPopup();
    }
    drawProblemAt(document_, "base");
    ui::gap(4);
}

void LookPage::drawSection(const look::Section& section) {
    const ui::ScopedId id(section.label);
    const bool isSilhouette = &section == &look::silhouetteSection();
    const bool wasOn = section.isOn(document_.look());
    bool on = wasOn;
    if (revealed_ && revealed_->section == &section) ui::unfold(section.label);
    const bool open = ui::section(section.label, {.openAtFirst = isSilhouette,
                                                  .forceOpen = !query_.empty(),
                                                  .marked = document_.preset().isOverridden(section),
                                                  .on = section.switchable() ? &on : nullptr,
                                                  .help = section.help});
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) ImGui::OpenPopup("menu");
    drawSectionMenu(section);
    if (on != wasOn) {
        document_.editLook(fmt::format("{} {}", section.label, on ? "on" : "off"),
                           [&](look::Preset& preset) { preset.setOn(section, on); });
    }
    if (!section.key.empty()) drawProblemAt(document_, std::string(section.key));
    if (!open) return;

    if (!isSilhouette || drawGroupChooser(document_, dialogs_, group_)) drawFields(section, isSilhouette ? group_ : "");
    ui::gap(4);
}

void LookPage::drawSectionMenu(const look::Section& section) {
    if (!ui::beginPopup("menu")) return;
    const std::string group = &section == &look::silhouetteSection() ? group_ : "";
    if (ui::menuItem("Copy section")) ImGui::SetClipboardText(copySection(document_.look(), section, group).c_str());
    if (ui::menuItem("Paste section")) {
        dialogs_.attempt("Nothing was pasted", [&] {
            look::Preset pasted = document_.preset();
            pasteSection(pasted, section, group, clipboardText());
            document_.editLook(fmt::format("Paste {}", section.label), [&](look::Preset& preset) { preset = pasted; });
        });
    }
    if (ui::menuItem("Revert section", {.enabled = document_.preset().isOverridden(section)})) {
        document_.editLook(fmt::format("Revert {}", section.label),
                           [&](look::Preset& preset) { preset.revert(section); });
    }
    ImGui::EndPopup();
}

void LookPage::drawFields(const look::Section& section, const std::string& group) {
    const auto keyOf = [&](const look::Field& field) { return look::Key{&section, &field, group}; };
    const auto isRevealed = [&](const look::Field& field) { return revealed_ && revealed_->field == &field; };

    const auto firstHue = std::find_if(section.fields.begin(), section.fields.end(),
                                       [](const look::Field& field) { return field.blending == look::Blending::Hue; });

    // Each run of fields under a heading folds away, unless one of them has a problem.
    for (auto first = section.fields.begin(); first != section.fields.end();) {
        if (first == firstHue && query_.empty()) drawColorWheels(document_, selection_, section);
        const auto last = std::find_if(first + 1, section.fields.end(),
                                       [](const look::Field& field) { return !field.heading.empty(); });
        const std::span<const look::Field> run(std::exchange(first, last), last);
        const auto any = [&run](const auto& test) { return std::any_of(run.begin(), run.end(), test); };
        if (const std::string_view heading = run.front().heading; !heading.empty() && query_.empty()) {
            const bool troubled = any([&](const look::Field& field) {
                const Problem* problem = document_.resolved().problemAt(keyOf(field).path());
                return problem && problem->severity == Severity::Error;
            });
            if (troubled || any(isRevealed)) ui::unfold(heading);
            const bool marked =
                any([&](const look::Field& field) { return document_.preset().isOverridden(keyOf(field)); });
            if (!ui::disclosure(heading, marked)) continue;
        }
        for (const look::Field& field : run) {
            if (!isFound(section, field) || (!group.empty() && !field.perGroup)) continue;
            drawLookRow(document_, selection_, keyOf(field), pick_);
            if (isRevealed(field)) ImGui::SetScrollHereY();
        }
    }
}

}  // namespace scrim::editor
