// What the commands that play a stage share: their options, the stage and look those name, and a renderer.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "headless/context.hpp"
#include "render/renderer.hpp"

namespace scrim::cli {

struct PlaybackArguments {
    std::filesystem::path stage;
    std::filesystem::path level;
    std::filesystem::path character;
    std::filesystem::path look;
    std::string size = "1280x720";
    double pixelRatio = 1;
    double renderScale = 1;
    std::string quality = "high";
    std::optional<double> time;
    double fps = 60;
    int capacity = 32;
};

/// `defaultTime` is for --help: what stands in for a --time that is left out.
std::vector<Option> playbackOptions(PlaybackArguments& arguments, const std::string& defaultTime);

/// The frames at 0, 1 / fps, ... and last the one at `seconds`.
class FrameTimes {
public:
    static constexpr int maxFrames = 100'000;

    /// Throws UsageError if either is out of range, or they make more than maxFrames.
    FrameTimes(double seconds, double fps);

    int count() const { return count_; }
    double at(int frame) const;
    /// Since the frame before it; 0 for the first.
    float stepTo(int frame) const;

private:
    double seconds_;
    double fps_;
    int count_ = 0;
};

struct Playback {
    stage::Scene scene;
    Look look;
    render::Settings settings;

    /// Through the stage's camera.
    stage::Snapshot snapshotAt(double time) const;
};

/// Checks the arguments, and loads or arranges the stage. Prints warnings; throws UsageError and scrim::Error.
Playback loadPlayback(const PlaybackArguments& arguments);

/// A renderer in a context that needs no display. It prints its warnings.
struct HeadlessRenderer {
    HeadlessRenderer();

    headless::Context context;
    render::Renderer renderer;
};

}  // namespace scrim::cli
