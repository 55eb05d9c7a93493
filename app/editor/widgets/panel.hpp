#pragma once

#include <string>

#include "editor/platform/input.hpp"

namespace scrim::editor {

/// A page of the drawer on the left, or a tab under the viewport.
class Panel {
public:
    enum class Dock { Left, Bottom };

    struct Info {
        std::string title;  ///< One short word for a panel on the left, where it stands under the icon.
        const char* icon = nullptr;
        Dock dock = Dock::Left;
        std::string help;
        KeyChord shortcut;
    };

    /// A number beside the title, for what wants attention.
    struct Badge {
        std::size_t count = 0;
        ImU32 tint = 0;
    };

    explicit Panel(Info info) : info(std::move(info)) {}
    virtual ~Panel() = default;

    const Info info;

    virtual Badge badge() const { return {}; }
    /// In logical pixels: what a panel on the left is widened to, as far as the window allows.
    virtual float leastWidth() const { return 0; }

    /// Once a frame, after the analyses and before the picture: the place for OpenGL. Call
    /// requestFrameIn(0) to be called again though nothing else happens.
    virtual void update(bool /*visible*/) {}
    /// Widgets, into a child window that scrolls. It runs several times a frame, so it should be cheap.
    virtual void draw() = 0;
};

}  // namespace scrim::editor
