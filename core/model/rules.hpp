#pragma once

#include <optional>
#include <string_view>

#include "model/model.hpp"

namespace scrim::model {

/// What a character's part draws into the silhouette's mask.
enum class MaskRole {
    Twin,          ///< A twin where alpha >= PartRules::alphaCutoff.
    TwinAndCover,  ///< A twin where alpha >= PartRules::alphaCutoff, and a cover on the fainter rest.
    Cover,         ///< A cover where alpha >= PartRules::alphaCutoff.
    Nothing,
};

/// How a part takes part in the silhouette. Whatever draws, measures or explains a part asks here.
struct PartRules {
    bool writesDepth = true;  ///< In a level: whether it hides characters.
    float depthCutoff = 0;    ///< It writes depth where alpha >= this; 0 is everywhere.
    MaskRole role = MaskRole::Twin;
    float alphaCutoff = 0;  ///< 0: alpha is ignored.
    /// For people, to follow "because": why it writes no depth, and why it takes no twin. Empty if it does.
    std::string_view whyNoDepth;
    std::string_view whyNoTwin;

    bool takesTwin() const { return role == MaskRole::Twin || role == MaskRole::TwinAndCover; }
};

/// `depthWrite` is a stage's mark on the part, which overrides the material's extras.depthWrite.
PartRules rulesOf(const Model& model, const Part& part, std::optional<bool> depthWrite = std::nullopt);

/// The same for a part of the level that blocks silhouettes: it covers wherever it shows, even if it hides nothing.
PartRules blockerRulesOf(const Model& model, const Part& part, std::optional<bool> depthWrite);

}  // namespace scrim::model
