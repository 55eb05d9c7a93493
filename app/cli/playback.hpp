// What the commands that play a stage share: their options, the stage and look those name, and a renderer.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "analysis/playthrough.hpp"
#include "cli/command.hpp"
#include "headless/context.hpp"
#include "io/outputs.hpp"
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
    std::optional<int> capacity;
};

/// `defaultTime` is for --help: what stands in for a --time that is left out.
std::vector<Option> playbackOptions(PlaybackArguments& arguments, const std::string& defaultTime);

/// Without --time: enough for a silhouette to come on.
inline constexpr double defaultSeconds = 0.5;

struct Playback {
    analysis::Playthrough playthrough;
    Look look;
};

/// The parts of loadPlayback(), for a command that plays many. A playthrough comes without its scene, and a scene takes
/// what it can from `loaded`.
analysis::Playthrough playthroughOf(const PlaybackArguments& arguments);
analysis::Frames framesOf(double seconds, double fps);
stage::Scene sceneOf(const PlaybackArguments& arguments, stage::Assets loaded = {});
/// The one that it is played under without --look.
std::filesystem::path lookOf(const stage::Stage& stage);

using DefaultTime = double (*)(const stage::Scene& scene, const Look& look);

/// Checks the arguments, and loads or arranges the stage. It checks `outputs` against each file as soon as it knows of
/// it. Prints warnings; throws UsageError and scrim::Error.
Playback loadPlayback(const PlaybackArguments& arguments, const std::vector<io::UsedFile>& outputs,
                      DefaultTime defaultTime);

/// A renderer in a context that needs no display. It prints its warnings.
struct HeadlessRenderer {
    HeadlessRenderer();

    headless::Context context;
    render::Renderer renderer;
};

}  // namespace scrim::cli
