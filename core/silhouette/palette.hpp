#pragma once

#include <optional>
#include <span>
#include <vector>

#include "silhouette/constants.hpp"
#include "silhouette/selection.hpp"

namespace scrim::silhouette {

/// A look's distinct styles, as the shaders read them.
class Palette {
public:
    /// Whether set() would change anything.
    bool differsFrom(const std::optional<LookCharacterSilhouette>& section, float pixelRatio) const;
    /// A section that is not valid counts as off. The default style then serves those who are watched.
    void set(const std::optional<LookCharacterSilhouette>& section, float pixelRatio, bool valid);

    /// What to select from.
    const std::optional<LookCharacterSilhouette>& section() const;
    /// Into styles(), for a selection from section().
    int styleOf(const Selection& selection) const;

    std::span<const StyleConstants> styles() const { return constants_; }
    Features features() const { return features_; }
    /// Whether twins of this style must supply their base colour, and their normal.
    bool wantsColor(int style) const { return styles_[style].fillDetail > 0; }
    bool wantsNormal(int style) const { return styles_[style].rimStrength > 0; }

private:
    int add(const SilhouetteStyle& style);

    std::optional<LookCharacterSilhouette> section_;
    bool valid_ = false;
    float pixelRatio_ = 0;
    std::vector<SilhouetteStyle> styles_;  ///< The section's own comes first.
    std::vector<StyleConstants> constants_;
    std::vector<int> groupStyles_;
    Features features_ = 0;
};

}  // namespace scrim::silhouette
