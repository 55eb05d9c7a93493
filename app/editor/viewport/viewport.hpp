#pragma once

#include "editor/widgets/tool.hpp"
#include "editor/widgets/widgets.hpp"
#include "editor/workspace.hpp"

namespace scrim::editor {

/// Shows the preview under its bar, and gives the pointer to the camera, the wipe or the tool in use.
class Viewport {
public:
    explicit Viewport(Workspace& workspace);

    void update(double elapsedSeconds);
    void draw(ui::Box box);

    void cancelDrag();
    /// What Escape does: puts down the eyedropper, else the tool, else the selection.
    void stepBack();
    /// Whether the tool in use has taken the key.
    bool offerKey(KeyChord chord);
    std::string hint() const;

private:
    struct Entry {
        std::unique_ptr<Tool> tool;
        Tool::Info info;
    };
    /// A press is a Click until the pointer has moved.
    enum class Drag { None, Click, Orbit, Pan, Wipe, Tool };

    void followToolChoice();
    void drawBar(const ui::Box& box);
    void placePicture(const ui::Box& room);
    void drawPicture() const;
    void handlePointer();
    Drag beginDrag();
    void continueDrag();
    bool pointsAtWipe() const;

    Workspace& workspace_;
    std::vector<Entry> tools_;
    const Entry* active_ = nullptr;
    PictureArea area_;
    Drag drag_ = Drag::None;
};

}  // namespace scrim::editor
