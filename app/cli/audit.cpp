#include "cli/audit.hpp"

#include <fmt/core.h>

#include <cmath>
#include <memory>

#include "capture/contact_sheet.hpp"
#include "cli/audit_report.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "io/file.hpp"
#include "json/writer.hpp"
#include "look/preset.hpp"

namespace scrim::cli {
namespace {

capture::Subject subjectOf(const PlaybackArguments& arguments, const stage::Stage& stage) {
    const auto nameOf = [](const std::filesystem::path& file, const char* otherwise = "") {
        return file.empty() ? otherwise : io::toUtf8(file.filename());
    };
    return {nameOf(arguments.look.empty() ? lookOf(stage) : arguments.look),
            arguments.stage.empty() ? nameOf(arguments.level, "the demo's village") + " with " +
                                          nameOf(arguments.character, "the demo's hero")
                                    : nameOf(arguments.stage)};
}

/// The shell makes of "--look looks/*.json" one look, and more that stand among the stages.
void moveStrayLooks(AuditArguments& arguments) {
    const bool arranged = !arguments.playback.level.empty() || !arguments.playback.character.empty();
    if (arguments.looks.empty() || (arguments.stages.size() < 2 && !arranged)) return;
    std::erase_if(arguments.stages, [&](const std::filesystem::path& file) {
        const bool isLook = presetAmongStages(file).has_value();
        if (isLook) arguments.looks.push_back(file);
        return isLook;
    });
}

/// "stages/*.json" also takes the looks that are saved beside their stages.
void dropStrayLooks(std::vector<std::filesystem::path>& stages) {
    std::erase_if(stages, [](const std::filesystem::path& file) {
        const std::optional<look::Preset> preset = presetAmongStages(file);
        if (!preset || !setsAnything(*preset)) return false;
        printProblems({{.severity = Severity::Warning,
                        .code = "not-a-stage",
                        .message = "This is a look, so it is not played. --look judges it on the stages.",
                        .file = io::toUtf8(file)}});
        return true;
    });
}

int runAudit(AuditArguments arguments) {
    const double leastContrast = arguments.minContrast.value_or(analysis::readableContrast);
    if (!(leastContrast >= 0 && std::isfinite(leastContrast))) {
        throw UsageError("--min-contrast: " + json::formatNumber(leastContrast) +
                         " is not a contrast ratio. They run from 1 to 21.");
    }
    if (arguments.samples < 0) throw UsageError("--samples: " + std::to_string(arguments.samples) + " is less than 0.");
    moveStrayLooks(arguments);
    if (arguments.stages.size() > 1 || arguments.looks.size() > 1) {
        if (!arguments.sheet.empty()) throw UsageError("--sheet is of one look on one stage.");
        if (arguments.looks.empty()) dropStrayLooks(arguments.stages);
        return auditFamily(arguments);
    }
    if (!arguments.stages.empty()) arguments.playback.stage = arguments.stages.front();
    if (!arguments.looks.empty()) arguments.playback.look = arguments.looks.front();
    requireExtension("--sheet", arguments.sheet, ".png");
    const Playback playback =
        loadPlayback(arguments.playback, {{arguments.sheet, "the sheet"}}, analysis::auditSeconds);

    AuditRunner runner(arguments);
    analysis::Audit audit = runner.run(playback.playthrough, playback.look);
    printOutput(arguments.json ? json::write(findingsJson(audit)) : findingsText(audit));
    if (!arguments.sheet.empty()) {
        const capture::Subject subject = subjectOf(arguments.playback, playback.playthrough.scene->stage());
        io::saveFile(arguments.sheet, model::encodePng(capture::contactSheet(audit, subject, leastContrast)));
    }
    std::vector<Problem> failures = runner.failuresOf(audit);
    for (Problem& failure : failures) failure.file = io::toUtf8(arguments.playback.stage);
    printProblems(failures);
    return failures.empty() ? exitSuccess : exitBadInput;
}

}  // namespace

AuditRunner::AuditRunner(const AuditArguments& arguments)
    : arguments_(arguments), auditor_(headless_.renderer, arguments.playback.capacity) {}

analysis::Audit AuditRunner::run(const analysis::Playthrough& playthrough, const Look& look) {
    const bool sampled = arguments_.samples > 0;
    analysis::Audit audit(auditor_, playthrough, look, sampled ? std::optional(arguments_.samples) : std::nullopt);
    while (!audit.judge()) audit.advance();
    constexpr std::size_t manyFrames = 200;
    const std::size_t frames = audit.judge()->candidateCount();
    if (!sampled && headless_.renderer.isSoftware() && frames > manyFrames && !std::exchange(warnedOfSlowness_, true)) {
        printProblems({{.severity = Severity::Warning,
                        .code = "slow-audit",
                        .message = fmt::format(
                            "Drawing {} frames without a GPU can take minutes. --samples 40 is quicker.", frames)}});
    }
    while (audit.advance()) {
    }
    return audit;
}

std::vector<Problem> AuditRunner::failuresOf(const analysis::Audit& audit) const {
    return arguments_.minContrast ? audit.failures(*arguments_.minContrast, "--min-contrast") : std::vector<Problem>();
}

Command auditCommand() {
    const auto arguments = std::make_shared<AuditArguments>();
    std::vector<Option> options =
        playbackOptions(arguments->playback, "the paths' length, else the clips' or the hold's");
    for (Option& option : options) {
        if (option.name == "STAGE") option = {option.name, "Stage files", &arguments->stages};
        if (option.name != "--look") continue;
        option.help += "; give it again for more";
        option.target = &arguments->looks;
        option.repeats = true;
    }
    options.insert(options.end(),
                   {{"--json", "Print the findings as JSON", &arguments->json},
                    {"--min-contrast", "Fail if the contrast ever falls below this ratio, or no silhouette shows",
                     &arguments->minContrast, "R"},
                    {"--sheet", "Write a contact sheet of the worst moments here", &arguments->sheet, "F.png"},
                    {"--samples", "Judge only this many frames, and some near the worst; 0 judges all",
                     &arguments->samples, "N"}});
    return {"audit", "Play stages, and judge each look's contrast and flashes", std::move(options),
            [arguments] { return runAudit(*arguments); }};
}

}  // namespace scrim::cli
