#include <algorithm>
#include <memory>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/playback.hpp"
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

int runRender(const RenderArguments& arguments) {
    requireExtension("--out", arguments.out, ".png");
    const Playback playback =
        loadPlayback(arguments.playback, {{arguments.out, "the picture"}, {arguments.report, "the report"}},
                     [](const stage::Scene&, const Look&) { return defaultSeconds; });
    const analysis::Frames& times = playback.playthrough.frames;
    render::Settings settings = playback.playthrough.settings;
    const auto& views = render::debugViewNames;
    settings.debugView =
        static_cast<DebugView>(std::find(views.begin(), views.end(), arguments.debugView) - views.begin());

    HeadlessRenderer headless;
    render::Canvas canvas(headless.renderer, playback.playthrough.capacity);
    json::Value report = json::Value::object();
    json::Value& frames = report.set("frames", json::Value::array());
    for (int frame = 0; frame < times.count; ++frame) {
        const stage::Snapshot snapshot = playback.playthrough.snapshotAt(frame);
        settings.deltaSeconds = static_cast<float>(times.timeOf(frame) - times.timeOf(std::max(frame - 1, 0)));
        if (frame + 1 < times.count) {
            canvas.step(snapshot, playback.look, settings);
        } else {
            canvas.draw(snapshot, playback.look, settings);
        }
        if (!arguments.report.empty()) frames.push(frameReport(snapshot, canvas.readRails()));
    }
    io::saveFile(arguments.out, model::encodePng(canvas.readPicture()));
    if (!arguments.report.empty()) io::saveFile(arguments.report, json::write(report));
    return exitSuccess;
}

}  // namespace

Command renderCommand() {
    const auto arguments = std::make_shared<RenderArguments>();
    std::vector<Option> options = playbackOptions(arguments->playback, json::formatNumber(defaultSeconds));
    options.insert(options.end(),
                   {{"--out", "Write the last frame here", &arguments->out, "F.png", true},
                    {"--report", "Write every frame's counts and rails here", &arguments->report, "F.json"},
                    {.name = "--debug-view",
                     .help = "Draw what the pass knows in place of the silhouette",
                     .target = &arguments->debugView,
                     .choices = {render::debugViewNames.begin(), render::debugViewNames.end()}}});
    return {"render", "Draw one frame of a stage to a PNG", std::move(options),
            [arguments] { return runRender(*arguments); }};
}

}  // namespace scrim::cli
