#pragma once

#include "editor/document/document.hpp"
#include "editor/session/dialogs.hpp"
#include "editor/session/reference.hpp"

namespace scrim::editor {

/// B, a second look or a reference picture, shown with the look that is being edited. Each choice of B keeps the
/// arrangement, and the wipe where it is.
class Comparison {
public:
    enum class Source { None, Saved, Base, Other, Reference };
    enum class Arrangement { Wipe, SideBySide, Overlay };

    Comparison(const Document& document, Dialogs& dialogs, const gl::Api& gl, std::function<void()> wake)
        : document_(document), dialogs_(dialogs), reference_(gl, dialogs, std::move(wake)) {}

    Arrangement arrangement = Arrangement::Wipe;
    float wipe = 0.5F;     ///< B lies to the right of this share of the width.
    float opacity = 0.5F;  ///< Of B, as an overlay.

    void with(Source source);
    /// A file, or a built-in look's name; one with errors is refused in a prompt. While it has no silhouette, it has
    /// the `borrowed` one.
    void withOther(const std::filesystem::path& file, std::optional<LookCharacterSilhouette> borrowed = {});
    /// A PNG, JPEG or WebP, which becomes B once it is decoded.
    void withPicture(const std::filesystem::path& file);
    /// While there is no B, these two start with the reference if that was the last one, and else with the saved look.
    void toggle(Arrangement wanted);
    void flip();
    /// Reads B again once its file or a base has changed. Returns whether there is news.
    bool poll();
    /// After the open look has changed.
    void followBase();

    bool isOn() const { return source_ != Source::None; }
    bool shows(Arrangement which) const { return isOn() && arrangement == which; }
    bool hasLook() const { return isOn() && source_ != Source::Reference; }
    Source source() const { return source_; }
    /// Empty but for Source::Other.
    const std::filesystem::path& file() const { return file_; }
    std::string name() const;
    /// The saved look, unless B is another.
    const Look& look() const;
    const Reference& reference() const { return reference_; }
    /// Whether B's look is what shows, or what shows most, at that share of the picture's width.
    bool showsAt(float share) const;

private:
    void take(look::Resolved resolved);

    const Document& document_;
    Dialogs& dialogs_;
    Source source_ = Source::None;
    Source resumed_ = Source::Saved;
    Look look_;
    std::filesystem::path file_;
    std::optional<LookCharacterSilhouette> borrowed_;
    Watch watch_;
    Reference reference_;
};

}  // namespace scrim::editor
