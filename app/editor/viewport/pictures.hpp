#pragma once

#include "editor/session/preview.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

/// A, and B if there is one, where they lie on the screen in this pass.
class Pictures {
public:
    /// A pixel of one of them.
    struct Spot {
        const Picture* picture = nullptr;
        glm::vec2 share{0};  ///< 0..1 from that picture's top left.

        std::vector<Color> pixelsAround(int reach) const { return picture->read(picture->pixelAt(share), reach); }
    };

    Pictures(const Preview& preview, const Panes& panes);

    /// With the wipe and the badges that name them.
    void draw() const;
    /// What the loupe and the eyedropper read. Of an overlay it is B alone, unmixed, wherever any of B shows.
    std::optional<Spot> spotAt(ImVec2 screen) const;
    bool isWipeAt(ImVec2 screen) const;

private:
    float wipeX() const;
    void drawWipe() const;

    const Preview& preview_;
    const Comparison& comparison_;
    Panes panes_;
    Pane ofB_;  ///< A reference keeps its own shape, within B's pane.
};

/// "B  dusk.json"
std::string captionOfB(const Comparison& comparison, float width);
/// A card at the lower left of `room`, while B is an overlay.
void drawOverlayCard(Comparison& comparison, const ui::Box& room);

}  // namespace scrim::editor
