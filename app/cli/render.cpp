#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "analysis/audit.hpp"
#include "capture/clip.hpp"
#include "capture/webp_animation.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/playback.hpp"
#include "cli/progress.hpp"
#include "io/file.hpp"
#include "json/writer.hpp"

namespace scrim::cli {
namespace {

struct RenderArguments {
    PlaybackArguments playback;
    std::filesystem::path out;
    std::filesystem::path report;
    std::string debugView = "none";
};

json::Value frameReport(const stage::Snapshot& snapshot, const std::vector<Rail>& rails) {
    json::Value characters = json::Value::array();
    for (const Rail& rail : rails) {
        characters.push(json::Value::object({{"name", snapshot.find(stage::itemOf(rail.id))->name},
                                             {"drawnPixels", rail.drawnPixels},
                                             {"hiddenPixels", rail.hiddenPixels},
                                             {"shown", rail.shown}}));
    }
    json::Value frame = json::Value::object({{"time", snapshot.time}});
    frame.set("characters", std::move(characters));
    return frame;
}

void requireFitForClip(const analysis::Playthrough& playthrough) {
    const glm::ivec2 size = playthrough.settings.size;
    if (std::max(size.x, size.y) > capture::largestClipSide)
        throw UsageError(fmt::format("--size: a WebP has at most {} pixels a side.", capture::largestClipSide));
    if (playthrough.frames.rate > capture::fastestClipRate) {
        throw UsageError(fmt::format("--fps: browsers would play a WebP of over {:g} frames a second in slow motion.",
                                     capture::fastestClipRate));
    }
}

int runRender(const RenderArguments& arguments) {
    const std::string extension = io::extensionOf(arguments.out);
    const bool isClip = extension == ".webp";
    if (isClip) {
        requireFitForClip(playthroughOf(arguments.playback));
    } else if (!extension.empty() && extension != ".png") {
        throw UsageError(
            fmt::format("--out: \"{}\" does not end in .png or .webp, which are the formats that are written.",
                        io::toUtf8(arguments.out)));
    }
    const DefaultTime untilShown = [](const stage::Scene&, const Look&) { return defaultSeconds; };
    const Playback playback = loadPlayback(
        arguments.playback, {{arguments.out, isClip ? "the clip" : "the picture"}, {arguments.report, "the report"}},
        isClip ? analysis::auditSeconds : untilShown);
    const int frameCount = playback.playthrough.frames.count;
    capture::Take take{playback.playthrough, playback.look, std::nullopt, isClip ? 0 : frameCount - 1};
    const auto& views = render::debugViewNames;
    take.playthrough.settings.debugView =
        static_cast<DebugView>(std::find(views.begin(), views.end(), arguments.debugView) - views.begin());

    HeadlessRenderer headless;
    render::Canvas canvas(headless.renderer, playback.playthrough.capacity);
    json::Value report = json::Value::object();
    json::Value& frames = report.set("frames", json::Value::array());
    FrameProgress progress(frameCount);
    const auto afterFrame = [&](int frame, const stage::Snapshot& snapshot) {
        if (!arguments.report.empty()) frames.push(frameReport(snapshot, canvas.readRails()));
        if (isClip) progress.reach(frame + 1);
        return true;
    };
    if (isClip) {
        capture::saveClip(canvas, take, arguments.out, afterFrame);
    } else {
        capture::play(canvas, take, afterFrame);
        io::saveFile(arguments.out, model::encodePng(canvas.readPicture()));
    }
    if (!arguments.report.empty()) io::saveFile(arguments.report, json::write(report));
    return exitSuccess;
}

}  // namespace

Command renderCommand() {
    const auto arguments = std::make_shared<RenderArguments>();
    std::vector<Option> options =
        playbackOptions(arguments->playback, json::formatNumber(defaultSeconds) + ", or for a clip the whole walk");
    options.insert(options.end(),
                   {{"--out", "Write the last frame to a .png, or every frame to a .webp", &arguments->out, "F", true},
                    {"--report", "Write every frame's counts and rails here", &arguments->report, "F.json"},
                    {.name = "--debug-view",
                     .help = "Draw what the pass knows in place of the silhouette",
                     .target = &arguments->debugView,
                     .choices = {render::debugViewNames.begin(), render::debugViewNames.end()}}});
    return {"render", "Draw a stage to a PNG, or play it into an animated WebP", std::move(options),
            [arguments] { return runRender(*arguments); }};
}

}  // namespace scrim::cli
