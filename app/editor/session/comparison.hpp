#pragma once

#include "editor/document/document.hpp"
#include "editor/session/dialogs.hpp"

namespace scrim::editor {

/// A second look, B, shown beside the one that is being edited. Each choice keeps the wipe where it is.
class Comparison {
public:
    enum class Source { None, Saved, Base, Other };

    Comparison(const Document& document, Dialogs& dialogs) : document_(document), dialogs_(dialogs) {}

    float wipe = 0.5F;  ///< B lies to the right of this share of the width.

    void with(Source source);
    /// A file, or a built-in look's name; one with errors is refused in a prompt. While it has no silhouette, it has
    /// the `borrowed` one.
    void withOther(const std::filesystem::path& file, std::optional<LookCharacterSilhouette> borrowed = {});
    /// These two start with the saved look if none is chosen.
    void toggleWipe();
    void flip();
    /// Reads B again once its file or a base has changed. Returns whether one had.
    bool poll();
    /// After the open look has changed.
    void followBase();

    bool isOn() const { return source_ != Source::None; }
    Source source() const { return source_; }
    /// Empty but for Source::Other.
    const std::filesystem::path& file() const { return file_; }
    std::string name() const;
    const Look& look() const { return source_ == Source::Saved ? document_.savedLook() : look_; }
    /// Whether B is what shows at that share of the picture's width.
    bool showsAt(float share) const { return isOn() && share >= wipe; }

private:
    void take(look::Resolved resolved);

    const Document& document_;
    Dialogs& dialogs_;
    Source source_ = Source::None;
    Look look_;
    std::filesystem::path file_;
    std::optional<LookCharacterSilhouette> borrowed_;
    Watch watch_;
};

}  // namespace scrim::editor
