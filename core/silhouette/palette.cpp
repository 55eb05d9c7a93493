#include "silhouette/palette.hpp"

#include <algorithm>

namespace scrim::silhouette {

bool Palette::differsFrom(const std::optional<LookCharacterSilhouette>& section, float pixelRatio) const {
    return pixelRatio != pixelRatio_ || section != section_;
}

void Palette::set(const std::optional<LookCharacterSilhouette>& section, float pixelRatio, bool valid) {
    section_ = section;
    valid_ = valid;
    pixelRatio_ = pixelRatio;
    styles_.clear();
    constants_.clear();
    groupStyles_.clear();
    features_ = 0;
    if (!section || !valid) {
        add({});
        return;
    }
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

const std::optional<LookCharacterSilhouette>& Palette::section() const {
    static const std::optional<LookCharacterSilhouette> off;
    return valid_ ? section_ : off;
}

int Palette::styleOf(const Selection& selection) const {
    return selection.group ? groupStyles_[static_cast<std::size_t>(selection.group - section_->groups.data())] : 0;
}

}  // namespace scrim::silhouette
