#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "analysis/contact_sheet.hpp"
#include "analysis/likeness.hpp"
#include "analysis/readability.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "cli/playback.hpp"
#include "io/file.hpp"
#include "json/writer.hpp"
#include "look/color.hpp"
#include "stage/motion.hpp"

namespace scrim::cli {
namespace {

using analysis::ColorVision;

constexpr std::size_t listedMoments = 8;
/// Worst moments are at least this far apart, so that they are not all one.
constexpr double momentSeconds = 0.5;

struct AuditArguments {
    PlaybackArguments playback;
    bool json = false;
    std::optional<double> minContrast;
    std::filesystem::path sheet;
    int samples = 0;
};

/// What was found, in each form in which it is told.
class Findings {
public:
    Findings(const analysis::RailTimeline& rails, const analysis::ReadabilityJudge& readability, const Look& look)
        : tracks_(rails.tracks()),
          frames_(rails.playthrough().frames),
          stage_(rails.playthrough().scene->stage()),
          readability_(readability),
          worst_(analysis::worstMoments(readability.judged(), ColorVision::Normal, listedMoments,
                                        static_cast<int>(momentSeconds * frames_.rate))),
          alike_(analysis::findAlikeGroups(look, stage_)) {}

    const std::vector<analysis::Moment>& worst() const { return worst_; }

    /// "1.84:1 for hero at 12.35 s"
    std::string describe(const analysis::Moment& moment, ColorVision vision = ColorVision::Normal) const {
        return fmt::format("{:.2f}:1 for {} at {:.2f} s", moment.contrast.ratio(vision),
                           printable(nameOf(moment.contrast.characters.front())), frames_.timeOf(moment.frame));
    }

    std::string toText() const {
        std::string text;
        for (const analysis::RailTrack& track : tracks_) {
            double shown = 0;
            for (const analysis::Span& span : track.shownSpans())
                shown += frames_.timeOf(span.end) - frames_.timeOf(span.first);
            text += fmt::format("{}: on for {:.2f} s of {:.2f} s; flips: {}\n", printable(nameOf(track.id())), shown,
                                frames_.seconds, track.flips().size());
            for (const analysis::Span& flash : track.flashes()) {
                const double start = frames_.timeOf(flash.first);
                text += fmt::format("  flash at {:.2f} s: {} for {:.2f} s\n", start, flash.shown ? "on" : "off",
                                    frames_.timeOf(flash.end) - start);
            }
        }
        if (worst_.empty()) text += "No silhouette shows.\n";
        for (const ColorVision vision : analysis::allVisions) {
            for (const analysis::Moment& moment : analysis::worstMoments(readability_.judged(), vision)) {
                text +=
                    fmt::format("Lowest contrast, {} vision: {}\n", analysis::nameOf(vision), describe(moment, vision));
            }
        }
        for (const analysis::AlikePair& pair : alike_) text += printable(analysis::describe(pair)) + "\n";
        return text;
    }

    json::Value toJson() const {
        json::Value byVision = json::Value::object();
        for (const ColorVision vision : analysis::allVisions)
            byVision.set(analysis::nameOf(vision), lowestContrast(vision));
        json::Value moments = json::Value::array();
        for (const analysis::Moment& moment : worst_) moments.push(toJson(moment));
        json::Value characters = json::Value::array();
        std::size_t flips = 0;
        std::size_t flashes = 0;
        for (const analysis::RailTrack& track : tracks_) {
            flips += track.flips().size();
            flashes += track.flashes().size();
            characters.push(toJson(track));
        }
        json::Value alike = json::Value::array();
        for (const analysis::AlikePair& pair : alike_) {
            json::Value visions = json::Value::array();
            for (const ColorVision vision : pair.visions) visions.push(analysis::nameOf(vision));
            alike.push(
                json::Value::object({{"groups", json::Value::array({pair.first, pair.second})}, {"visions", visions}}));
        }
        return json::Value::object({{"minContrast", lowestContrast(ColorVision::Normal)},
                                    {"minContrastByVision", byVision},
                                    {"flips", flips},
                                    {"flashes", flashes},
                                    {"frames", frames_.count},
                                    {"framesJudged", readability_.judged().size()},
                                    {"worstMoments", moments},
                                    {"alikeGroups", alike},
                                    {"characters", characters}});
    }

private:
    std::string nameOf(CharacterId id) const { return stage::displayName(stage_[stage::itemOf(id)]); }

    json::Value lowestContrast(ColorVision vision) const {
        const std::vector<analysis::Moment> worst = analysis::worstMoments(readability_.judged(), vision);
        return worst.empty() ? json::Value() : json::Value(worst.front().contrast.ratio(vision));
    }

    json::Value timeOf(int frame) const { return std::round(frames_.timeOf(frame) * 1e4) / 1e4; }

    json::Value toJson(const analysis::Moment& moment) const {
        const auto hex = [](const std::optional<glm::vec3>& color) {
            return color ? json::Value(look::toHex(render::encodeColor(*color))) : json::Value();
        };
        const analysis::Contrast& contrast = moment.contrast;
        return json::Value::object({{"time", timeOf(moment.frame)},
                                    {"character", nameOf(contrast.characters.front())},
                                    {"contrast", contrast.ratio()},
                                    {"fill", hex(contrast.fill)},
                                    {"outline", hex(contrast.outline)},
                                    {"surround", hex(contrast.surround)}});
    }

    json::Value toJson(const std::vector<analysis::Span>& spans) const {
        json::Value list = json::Value::array();
        for (const analysis::Span& span : spans) {
            list.push(
                json::Value::object({{"from", timeOf(span.first)}, {"to", timeOf(span.end)}, {"shown", span.shown}}));
        }
        return list;
    }

    json::Value toJson(const analysis::RailTrack& track) const {
        json::Value shares = json::Value::array();
        for (const auto& [frame, counts] : track.measured()) {
            shares.push(json::Value::array({timeOf(frame), std::round(counts.share() * 1e4) / 1e4}));
        }
        return json::Value::object({{"name", nameOf(track.id())},
                                    {"showShare", track.style().minHiddenShare},
                                    {"hideShare", analysis::releaseShare(track.style().minHiddenShare)},
                                    {"flips", track.flips().size()},
                                    {"spans", toJson(track.shownSpans())},
                                    {"flashes", toJson(track.flashes())},
                                    {"hiddenShare", shares}});
    }

    const std::vector<analysis::RailTrack>& tracks_;
    const analysis::Frames& frames_;
    const stage::Stage& stage_;
    const analysis::ReadabilityJudge& readability_;
    std::vector<analysis::Moment> worst_;
    std::vector<analysis::AlikePair> alike_;
};

model::Image sheetOf(const Findings& findings, analysis::ReadabilityJudge& readability, double leastContrast) {
    std::vector<analysis::SheetTile> tiles;
    for (const analysis::Moment& moment : findings.worst()) {
        tiles.push_back({analysis::closeUp(readability.pictureAt(moment.frame), moment.contrast),
                         findings.describe(moment), moment.contrast.ratio() < leastContrast});
    }
    return analysis::contactSheet(tiles.empty() ? "No silhouette shows." : "The moments of lowest contrast", tiles);
}

/// Without paths, long enough for every rail to come on: else a still stage would pass under any look.
double auditSeconds(const stage::Scene& scene, const Look& look) {
    if (stage::pathsLength(scene.stage()) > 0) return scene.duration();
    float settling = 0;
    for (const analysis::Selection& selected : analysis::selectedCharacters(look, scene.stage())) {
        settling = std::max(settling, selected.style.holdSeconds + selected.style.fadeSeconds);
    }
    return std::max<double>(scene.duration(), settling + defaultSeconds);
}

/// Why --min-contrast is not met. What was not seen does not pass, unless the user has set the capacity that hides it.
std::vector<Problem> failuresOf(const Findings& findings, const analysis::RailTimeline& rails, double leastContrast,
                                bool capped) {
    std::vector<Problem> failures;
    if (findings.worst().empty()) {
        failures.push_back(
            {.code = "no-silhouette",
             .message = rails.selected().empty()
                            ? "No silhouette shows, so none meets --min-contrast: the look selects nobody."
                            : "No silhouette shows in full in the time played, so none meets --min-contrast."});
    } else if (findings.worst().front().contrast.ratio() < leastContrast) {
        failures.push_back({.code = "low-contrast",
                            .message = fmt::format("The contrast falls to {}, below --min-contrast {}.",
                                                   findings.describe(findings.worst().front()), leastContrast)});
    }
    for (const analysis::RailTrack& track : rails.tracks()) {
        if (track.flips().empty() || analysis::hasFill(track.style()) || analysis::hasOutline(track.style())) continue;
        const stage::Item& item = rails.playthrough().scene->stage()[stage::itemOf(track.id())];
        failures.push_back(
            {.code = "no-silhouette",
             .message = fmt::format("{} is hidden, and its style has neither a fill nor an outline. To show "
                                    "none on purpose, set its group to false.",
                                    stage::displayName(item))});
    }
    if (!capped && rails.tracks().size() < rails.selected().size()) {
        failures.push_back({.code = "no-silhouette",
                            .message = fmt::format("{} characters are selected, but only {} can show a silhouette.",
                                                   rails.selected().size(), rails.tracks().size())});
    }
    return failures;
}

int runAudit(const AuditArguments& arguments) {
    const double leastContrast = arguments.minContrast.value_or(analysis::readableContrast);
    if (!(leastContrast >= 0 && std::isfinite(leastContrast))) {
        throw UsageError("--min-contrast: " + json::formatNumber(leastContrast) +
                         " is not a contrast ratio. They run from 1 to 21.");
    }
    if (arguments.samples < 0) throw UsageError("--samples: " + std::to_string(arguments.samples) + " is less than 0.");
    requireExtension("--sheet", arguments.sheet, ".png");
    const Playback playback = loadPlayback(arguments.playback, {{arguments.sheet, "the sheet"}}, auditSeconds);
    const analysis::Playthrough& playthrough = playback.playthrough;

    HeadlessRenderer headless;
    analysis::RailTimeline rails(headless.renderer, playthrough, playback.look);
    while (rails.advance()) {
    }
    analysis::ReadabilityJudge readability(headless.renderer, rails, playback.look,
                                           arguments.samples > 0 ? std::optional(arguments.samples) : std::nullopt);
    constexpr std::size_t manyFrames = 200;
    if (arguments.samples == 0 && headless.renderer.isSoftware() && readability.candidateCount() > manyFrames) {
        printProblems(
            {{.severity = Severity::Warning,
              .code = "slow-audit",
              .message = fmt::format("Drawing {} frames without a GPU can take minutes. --samples 40 is quicker.",
                                     readability.candidateCount())}});
    }
    while (readability.advance()) {
    }

    const Findings findings(rails, readability, playback.look);
    printOutput(arguments.json ? json::write(findings.toJson()) : findings.toText());
    if (!arguments.sheet.empty())
        io::saveFile(arguments.sheet, model::encodePng(sheetOf(findings, readability, leastContrast)));
    if (!arguments.minContrast) return exitSuccess;
    std::vector<Problem> failures = failuresOf(findings, rails, leastContrast, arguments.playback.capacity.has_value());
    for (Problem& failure : failures) failure.file = io::toUtf8(arguments.playback.stage);
    printProblems(failures);
    return failures.empty() ? exitSuccess : exitBadInput;
}

}  // namespace

Command auditCommand() {
    const auto arguments = std::make_shared<AuditArguments>();
    std::vector<Option> options =
        playbackOptions(arguments->playback, "the paths' length, else the clips' or the hold's");
    options.insert(options.end(),
                   {{"--json", "Print the findings as JSON", &arguments->json},
                    {"--min-contrast", "Fail if the contrast ever falls below this ratio, or no silhouette shows",
                     &arguments->minContrast, "R"},
                    {"--sheet", "Write a contact sheet of the worst moments here", &arguments->sheet, "F.png"},
                    {"--samples", "Judge only this many frames, and some near the worst; 0 judges all",
                     &arguments->samples, "N"}});
    return {"audit", "Play a stage, and judge the look's contrast and flashes", std::move(options),
            [arguments] { return runAudit(*arguments); }};
}

}  // namespace scrim::cli
