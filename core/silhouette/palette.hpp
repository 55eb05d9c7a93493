#pragma once

#include <optional>
#include <span>
#include <vector>

#include "silhouette/constants.hpp"

namespace scrim::silhouette {

/// A look's distinct styles, and who gets which.
class Palette {
public:
    struct Choice {
        int style = 0;  ///< Into styles().
        float presence = 1;
    };

    /// Whether set() would change anything.
    bool differsFrom(const std::optional<LookCharacterSilhouette>& section, float pixelRatio) const;
    /// A section that is off or not valid selects nobody.
    void set(const std::optional<LookCharacterSilhouette>& section, float pixelRatio, bool valid);

    /// How a character is drawn, if it is selected.
    std::optional<Choice> select(std::string_view group, std::optional<bool> override, bool isViewTarget) const;

    std::span<const StyleConstants> styles() const { return constants_; }
    Features features() const { return features_; }
    /// Whether twins of this style must supply their base colour, and their normal.
    bool wantsColor(int style) const { return styles_[style].fillDetail > 0; }
    bool wantsNormal(int style) const { return styles_[style].rimStrength > 0; }

private:
    int add(const SilhouetteStyle& style);

    std::optional<LookCharacterSilhouette> section_;
    float pixelRatio_ = 0;
    std::vector<SilhouetteStyle> styles_;  ///< The section's own comes first.
    std::vector<StyleConstants> constants_;
    std::vector<int> groupStyles_;
    Features features_ = 0;
};

}  // namespace scrim::silhouette
