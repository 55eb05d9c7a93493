#pragma once

#include <string>

#include "editor/platform/input.hpp"

namespace scrim::editor {

class Workspace;

/// A page of the drawer on the left, or a tab under the viewport. makePanels() lists them all.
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

    virtual ~Panel() = default;
    virtual Info info() const = 0;
    virtual Badge badge(const Workspace&) const { return {}; }

    /// Once a frame, before the picture is drawn: the place for OpenGL and for slices of long work. Call
    /// ui::requestFrameIn(0) to be called again though nothing else happens.
    virtual void update(Workspace&, bool /*visible*/) {}
    /// Widgets, into a child window that scrolls. It runs several times a frame, so it should be cheap.
    virtual void draw(Workspace& workspace) = 0;
};

}  // namespace scrim::editor
