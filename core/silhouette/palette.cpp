#include "silhouette/palette.hpp"

#include <algorithm>

#include "look/fields.hpp"

namespace scrim::silhouette {

bool Palette::differsFrom(const std::optional<LookCharacterSilhouette>& section, float pixelRatio) const {
    return pixelRatio != pixelRatio_ || section != section_;
}

void Palette::set(const std::optional<LookCharacterSilhouette>& section, float pixelRatio, bool valid) {
    section_ = section;
    pixelRatio_ = pixelRatio;
    styles_.clear();
    constants_.clear();
    groupStyles_.clear();
    features_ = 0;
    if (!section || !valid) return;
    add(*section);
    for (const SilhouetteGroup& group : section->groups) groupStyles_.push_back(group.style ? add(*group.style) : 0);
    if (styles_.size() > 1) features_ |= Styles;
}

// Equal styles share an index, which is what lets mergeOutlines join characters of different groups.
int Palette::add(const SilhouetteStyle& style) {
    const auto index = static_cast<std::size_t>(std::find(styles_.begin(), styles_.end(), style) - styles_.begin());
    if (index == styles_.size()) {
        styles_.push_back(style);
        constants_.push_back(toConstants(style, pixelRatio_));
        features_ |= featuresOf(style);
    }
    return static_cast<int>(index);
}

std::optional<Palette::Choice> Palette::select(std::string_view group, std::optional<bool> override,
                                               bool isViewTarget) const {
    if (!section_ || styles_.empty()) return std::nullopt;
    Choice choice;
    bool selected = isViewTarget || section_->characters == SilhouetteCharacters::All;
    if (const SilhouetteGroup* found = group.empty() ? nullptr : look::findGroup(*section_, group)) {
        choice.style = groupStyles_[static_cast<std::size_t>(found - section_->groups.data())];
        if (!isViewTarget && !override) choice.presence = found->presence;
        selected = found->style && choice.presence > 0;
    }
    return override.value_or(selected) ? std::optional(choice) : std::nullopt;
}

}  // namespace scrim::silhouette
