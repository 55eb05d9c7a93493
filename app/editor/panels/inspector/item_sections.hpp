// The sections of an item's page that need nothing but the item and its model.
#pragma once

#include "editor/panels/inspector/form.hpp"

namespace scrim::editor {

inline constexpr std::string_view inPartyHelp =
    "A camera that is set to Whole party keeps these characters in the picture.";

// These three return whether the user set the value. `mixed` says that several items differ in it.
bool drawSilhouetteChoice(std::optional<bool>& silhouette, bool mixed = false);
bool drawGroupRow(std::string& group, const Document& document, bool mixed = false);
bool drawTintRow(glm::vec3& tint, bool mixed = false);

void drawPlacement(Form& form, stage::Item& item);
void drawClip(Form& form, stage::Item& item, const model::Model& model);
/// `now` is the stage's time, at which a new key goes.
void drawPath(Form& form, stage::Item& item, const stage::Scene& scene, stage::ItemRef reference, float now);
void drawFade(Form& form, stage::Item& item, float now);
/// Returns whether it is open.
bool drawPartsHeader(const stage::Item& item);
/// Each of a model's parts can be hidden, made a blocker or made to write no depth. Returns the one that is pointed at.
std::optional<int> drawParts(Form& form, stage::Item& item, stage::Role role, const model::Model& model,
                             std::string& query);
void drawSprite(Form& form, stage::Sprite& sprite);
void drawSmoke(Form& form, stage::Smoke& smoke);

}  // namespace scrim::editor
