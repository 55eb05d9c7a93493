#include "cli/playback.hpp"

#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>

#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "io/file.hpp"
#include "json/writer.hpp"
#include "look/preset.hpp"
#include "stage/arrange.hpp"

namespace scrim::cli {
namespace {

void requireInRange(const std::string& option, double value, double least, double most) {
    if (value >= least && value <= most) return;
    throw UsageError(option + ": " + json::formatNumber(value) + " is not a number from " + json::formatNumber(least) +
                     " to " + json::formatNumber(most) + ".");
}

/// Takes "1280x720", "1280 X 720", "1280*720" and the multiplication sign too.
glm::ivec2 parseFrameSize(const std::string& text) {
    glm::ivec2 size(0);
    std::string_view rest = text;
    const auto skip = [&](std::string_view prefix) {
        const bool found = rest.starts_with(prefix);
        if (found) rest.remove_prefix(prefix.size());
        return found;
    };
    const auto readSide = [&](int& side) {
        while (skip(" ")) {
        }
        rest.remove_prefix(std::from_chars(rest.data(), rest.data() + rest.size(), side).ptr - rest.data());
        while (skip(" ")) {
        }
        return side > 0;
    };
    if (readSide(size.x) && (skip("x") || skip("X") || skip("*") || skip("×")) && readSide(size.y) && rest.empty() &&
        render::withinLimits(size)) {
        return size;
    }
    throw UsageError("--size: " + json::describe(text) + " is not a size such as 1280x720, of at most " +
                     std::to_string(render::maxFrameSide) + " pixels a side and " +
                     std::to_string(render::maxFramePixels) + " in all.");
}

render::Settings settingsOf(const PlaybackArguments& arguments) {
    requireInRange("--pixel-ratio", arguments.pixelRatio, 0.01, 16);
    requireInRange("--render-scale", arguments.renderScale, 0.1, 4);
    const auto& names = render::qualityNames;
    return {.size = parseFrameSize(arguments.size),
            .pixelRatio = static_cast<float>(arguments.pixelRatio),
            .renderScale = static_cast<float>(arguments.renderScale),
            .quality =
                static_cast<render::Quality>(std::find(names.begin(), names.end(), arguments.quality) - names.begin())};
}

Look loadPlaybackLook(const std::filesystem::path& fileOrBuiltIn, const std::vector<io::UsedFile>& outputs) {
    look::Resolved resolved = resolveGivenLook(fileOrBuiltIn);
    if (!resolved.ok()) throw Error(resolved.problems);
    printProblems(resolved.problems);
    io::checkOutputs(outputs, filesOf(fileOrBuiltIn, resolved));
    return std::move(resolved.look);
}

}  // namespace

std::vector<Option> playbackOptions(PlaybackArguments& arguments, const std::string& defaultTime) {
    return {
        {"STAGE", "A stage file", &arguments.stage},
        {"--level", "In place of a stage: arrange one in this level", &arguments.level, "M"},
        {"--character", "In place of a stage: arrange one round this character", &arguments.character, "M"},
        {"--look", "A preset file or a built-in name (else the stage's, else diorama)", &arguments.look, "LOOK"},
        {"--size", "In buffer pixels", &arguments.size, "WxH"},
        {"--pixel-ratio", "Buffer pixels for each logical pixel", &arguments.pixelRatio, "R"},
        {"--render-scale", "Draw at the size times this, and stretch", &arguments.renderScale, "R"},
        {.name = "--quality",
         .help = "No level changes the silhouette",
         .target = &arguments.quality,
         .choices = {render::qualityNames.begin(), render::qualityNames.end()}},
        {"--time", "Play up to this many seconds (" + defaultTime + ")", &arguments.time, "S"},
        {"--fps", "Frames a second", &arguments.fps, "N"},
        {"--capacity", "The most selected characters to tell apart (all, up to 4096)", &arguments.capacity, "N"},
    };
}

analysis::Frames framesOf(double seconds, double fps) {
    constexpr int maxFrames = 100'000;
    requireInRange("--time", seconds, 0, 86'400);
    requireInRange("--fps", fps, 0.01, 10'000);
    const analysis::Frames frames(seconds, fps);
    if (frames.count <= maxFrames) return frames;
    throw UsageError("--time and --fps make " + std::to_string(frames.count) + " frames. The limit is " +
                     std::to_string(maxFrames) + ".");
}

stage::Scene sceneOf(const PlaybackArguments& arguments, stage::Assets loaded) {
    const bool arranged = !arguments.level.empty() || !arguments.character.empty();
    if (arranged == !arguments.stage.empty()) {
        throw UsageError(arranged ? "Give a STAGE, or --level and --character, but not both."
                                  : "Give a STAGE, or at least one of --level and --character.");
    }
    if (model::hasModelExtension(arguments.stage)) {
        throw UsageError(json::describe(io::toUtf8(arguments.stage)) +
                         " is a model, not a stage. Give it with --level or --character.");
    }
    const auto orDemo = [](const std::filesystem::path& given, const char* demo) {
        return given.empty() ? io::dataFolder() / "assets" / demo : given;
    };
    std::vector<Problem> warnings;
    stage::Scene scene = arranged ? stage::arrangeFiles(orDemo(arguments.level, "village.glb"),
                                                        orDemo(arguments.character, "hero.glb"), warnings)
                                  : stage::loadScene(arguments.stage, warnings, std::move(loaded));
    printProblems(warnings);
    return scene;
}

analysis::Playthrough playthroughOf(const PlaybackArguments& arguments) {
    requireInRange("--capacity", arguments.capacity.value_or(1), 1, maxCapacity);
    return {.frames = framesOf(arguments.time.value_or(0), arguments.fps),
            .settings = settingsOf(arguments),
            .capacity = arguments.capacity};
}

std::filesystem::path lookOf(const stage::Stage& stage) {
    return io::pathFromUtf8(stage.look.empty() ? "diorama" : stage.look);
}

Playback loadPlayback(const PlaybackArguments& arguments, const std::vector<io::UsedFile>& outputs,
                      DefaultTime defaultTime) {
    // What is quick to refuse comes before the models.
    analysis::Playthrough playthrough = playthroughOf(arguments);
    io::checkOutputs(
        outputs,
        {{arguments.stage, "the stage"}, {arguments.level, "the level"}, {arguments.character, "the character"}});
    Look look;
    if (!arguments.look.empty()) look = loadPlaybackLook(arguments.look, outputs);
    playthrough.scene = std::make_shared<const stage::Scene>(sceneOf(arguments));
    io::checkOutputs(outputs, filesOf(*playthrough.scene));
    const std::filesystem::path ofStage = lookOf(playthrough.scene->stage());
    if (arguments.look.empty()) {
        look = loadPlaybackLook(ofStage, outputs);
    } else {
        // It is not played, but the stage needs it.
        io::checkOutputs(outputs, filesOf(ofStage, look::resolveLook(ofStage)));
    }
    if (!arguments.time) playthrough.frames = framesOf(defaultTime(*playthrough.scene, look), arguments.fps);
    return {std::move(playthrough), std::move(look)};
}

HeadlessRenderer::HeadlessRenderer()
    : renderer(headless::loadGl, [](const Problem& problem) { printProblems({problem}); }) {}

}  // namespace scrim::cli
