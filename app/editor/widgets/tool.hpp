#pragma once

#include <imgui.h>

#include <optional>
#include <string>

#include "editor/platform/input.hpp"
#include "stage/view.hpp"

namespace scrim::editor {

/// Where the picture is on the screen, in ImGui's pixels, and what it shows.
struct PictureArea {
    ImVec2 min;
    ImVec2 max;
    stage::View view;
    glm::ivec2 size{1};    ///< Of the picture itself, which a device preview shrinks to fit.
    bool hovered = false;  ///< The pointer is over it, and over nothing that lies on it.

    /// 0..1 from the top left.
    glm::vec2 share(ImVec2 screen) const {
        return {(screen.x - min.x) / (max.x - min.x), (screen.y - min.y) / (max.y - min.y)};
    }
    ImVec2 screenAt(glm::vec2 share) const {
        return {min.x + share.x * (max.x - min.x), min.y + share.y * (max.y - min.y)};
    }
    /// For Canvas::pick().
    glm::ivec2 pixelAt(ImVec2 screen) const {
        return glm::clamp(glm::ivec2(share(screen) * glm::vec2(size)), glm::ivec2(0), size - 1);
    }
    stage::Ray rayAt(ImVec2 screen) const { return view.rayThrough(share(screen), size); }
    /// Nothing for what is behind the camera.
    std::optional<ImVec2> project(const glm::vec3& world) const {
        const std::optional<glm::vec2> point = view.project(world, size);
        return point ? std::optional(screenAt(*point)) : std::nullopt;
    }
};

/// What the left mouse button does in the viewport. The other buttons, Alt and the wheel always move the camera.
/// The first of the viewport's tools is the one to which Escape returns.
class Tool {
public:
    struct Info {
        std::string name;
        const char* icon = nullptr;
        std::string help;
        KeyChord shortcut;
        /// One line, shown along the bottom of the window while the tool is in use.
        std::string hint;
        /// While it is in use, keys without Ctrl are its own, Escape apart.
        bool takesKeyboard = false;
    };

    explicit Tool(Info info) : info(std::move(info)) {}
    virtual ~Tool() = default;

    const Info info;

    virtual void activate() {}
    virtual void deactivate() {}
    /// Once a frame, before the picture is drawn. It may use OpenGL, and requestFrameIn() to be called again.
    virtual void update(bool /*active*/, double /*elapsedSeconds*/) {}

    /// The button went down. Return true to take the drag; otherwise it orbits the camera, or ends as a click().
    virtual bool press(const PictureArea&) { return false; }
    /// In every pass until the button comes up. The shell then ends the document's gesture.
    virtual void drag(const PictureArea&) {}
    virtual void release(const PictureArea&) {}
    virtual void click(const PictureArea&) {}

    /// Asked of the tool in use before the commands are. Return true to keep the key from them.
    virtual bool key(KeyChord) { return false; }

    /// Marks over the picture, in ImGui::GetWindowDrawList(), which is clipped to it. Called for every tool.
    virtual void draw(const PictureArea&, bool /*active*/) {}
    /// Widgets for a card at the picture's upper left while the tool is in use, 260 logical pixels wide.
    virtual bool hasOptions() const { return false; }
    virtual void drawOptions() {}
};

}  // namespace scrim::editor
