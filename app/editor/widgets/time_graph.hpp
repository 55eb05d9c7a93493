#pragma once

#include <string_view>

#include "editor/session/playback.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {

/// A plot over the stage's time that fills what is left of the window, with a gutter for labels at its right. Heights
/// run from 0 at the bottom to 1 at the top. It is the last ImGui item.
class TimeGraph {
public:
    /// A `width` or a `height` of 0 takes what is left. The height includes the ruler's.
    TimeGraph(std::string_view name, double seconds, float width = 0, float height = 0);

    static float rulerHeight() { return px(15); }
    /// One of so many equal strips of it, from the top, to draw in as in the whole.
    TimeGraph lane(std::size_t index, std::size_t count) const;

    float xAt(double time) const { return min_.x + static_cast<float>(time / seconds_) * (max_.x - min_.x); }
    float yAt(float height) const { return max_.y - height * (max_.y - min_.y); }
    double timeAt(float x) const { return seconds_ * std::clamp((x - min_.x) / (max_.x - min_.x), 0.0F, 1.0F); }
    float heightAt(float y) const { return (max_.y - y) / (max_.y - min_.y); }
    ImVec2 min() const { return min_; }
    ImVec2 max() const { return max_; }

    void drawBand(double from, double to, ImU32 tint) const;
    void drawLevel(float height, ImU32 tint, bool dashed) const;
    /// In the gutter. Returns its lower edge.
    float drawLabel(float y, std::string_view text, ImU32 tint) const;
    void drawPlayhead(double time) const;
    /// Pauses, and moves the playhead to the pointer, while the graph is held.
    void scrub(Playback& playback) const;

private:
    void drawRuler() const;

    double seconds_;
    ImVec2 min_;
    ImVec2 max_;
    bool held_ = false;
};

}  // namespace scrim::editor
