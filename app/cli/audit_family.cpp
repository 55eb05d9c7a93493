// Several looks on several stages. A look or a stage that does not open fails its own pairs, and the rest are judged.
#include <fmt/core.h>

#include <map>
#include <set>

#include "cli/audit.hpp"
#include "cli/audit_report.hpp"
#include "cli/inputs.hpp"
#include "io/file.hpp"
#include "json/writer.hpp"
#include "stage/stage_file.hpp"

namespace scrim::cli {
namespace {

/// Loads each model for the first stage that uses it, and lets it go after the last.
class SharedModels {
public:
    explicit SharedModels(const std::vector<std::filesystem::path>& stages) : keys_(stages.size()) {
        for (std::size_t index = 0; index < stages.size(); ++index) {
            try {
                std::vector<Problem> toldOnLoading;
                keys_[index] = stage::assetKeys(stage::readStage(stages[index], toldOnLoading));
            } catch (const Error&) {
                // The same.
            }
            for (const stage::AssetKey& key : keys_[index]) lastUser_[key] = index;
        }
    }

    /// Ask in order. Throws scrim::Error with the problems of every file that failed.
    stage::Assets of(std::size_t stage) {
        std::erase_if(loaded_, [&](const auto& entry) { return lastUser_.at(entry.first) < stage; });
        stage::Assets assets;
        std::vector<Problem> problems;
        for (const stage::AssetKey& key : keys_[stage]) {
            try {
                if (!loaded_.contains(key) && !failed_.contains(key)) loaded_.emplace(key, stage::loadAsset(key));
            } catch (const Error& error) {
                failed_[key] = error.problems();
            }
            if (failed_.contains(key)) {
                addNewProblems(problems, failed_.at(key));
            } else {
                assets.emplace(key, loaded_.at(key));
            }
        }
        if (!problems.empty()) throw Error(std::move(problems));
        return assets;
    }

private:
    std::vector<std::vector<stage::AssetKey>> keys_;
    std::map<stage::AssetKey, std::size_t> lastUser_;
    stage::Assets loaded_;
    std::map<stage::AssetKey, std::vector<Problem>> failed_;
};

class FamilyAudit {
public:
    explicit FamilyAudit(const AuditArguments& arguments)
        : arguments_(arguments), looks_(withoutRepeats(arguments.looks)), blank_(playthroughOf(arguments.playback)) {}

    int run() {
        std::vector<std::filesystem::path> stages = withoutRepeats(arguments_.stages);
        if (stages.empty()) stages.emplace_back();  // The one that --level and --character arrange.
        // What is quick to tell comes before the models.
        for (const std::filesystem::path& look : looks_) resolved(look);
        SharedModels models(stages);
        for (std::size_t index = 0; index < stages.size(); ++index) {
            PlaybackArguments playback = arguments_.playback;
            playback.stage = stages[index];
            std::shared_ptr<const stage::Scene> scene;
            std::vector<Problem> errors;
            try {
                scene = std::make_shared<const stage::Scene>(sceneOf(playback, models.of(index)));
            } catch (const Error& error) {
                errors = error.problems();
                tell(errors);
            }
            auditStage(stages[index].empty() ? "the arranged stage" : io::toUtf8(stages[index]), scene, errors);
        }
        printOutput(summary());
        return failed_ == 0 ? exitSuccess : exitBadInput;
    }

private:
    std::string summary() const {
        if (!arguments_.json) return fmt::format("Pairs: {}; failed: {}\n", count_, failed_);
        return json::write(json::Value::object({{"ok", failed_ == 0}, {"failed", failed_}, {"pairs", pairs_}}));
    }

    /// Each once, however many pairs it touches.
    void tell(const std::vector<Problem>& problems) {
        for (const Problem& problem : problems) {
            if (told_.insert(toString(problem)).second) printProblems({problem});
        }
    }

    const look::Resolved& resolved(const std::filesystem::path& look) {
        if (!resolved_.contains(look)) tell(resolved_.emplace(look, resolveGivenLook(look)).first->second.problems);
        return resolved_.at(look);
    }

    /// `scene` is null if there are `errors`.
    void auditStage(const std::string& name, const std::shared_ptr<const stage::Scene>& scene,
                    const std::vector<Problem>& errors) {
        std::vector<std::filesystem::path> looks = looks_;
        if (looks.empty()) looks.push_back(scene ? lookOf(scene->stage()) : "");
        std::vector<analysis::Audit> audits;  // They hold the counts that the next look can use.
        for (const std::filesystem::path& look : looks) {
            std::vector<Problem> problems = errors;
            if (!look.empty()) addNewProblems(problems, resolved(look).problems);
            std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
            if (!problems.empty()) {
                report(io::toUtf8(look), name, nullptr, problems);
                continue;
            }
            const Look& values = resolved(look).look;
            analysis::Playthrough playthrough = blank_;
            playthrough.scene = scene;
            if (!arguments_.playback.time)
                playthrough.frames = framesOf(analysis::auditSeconds(*scene, values), arguments_.playback.fps);
            if (!runner_) runner_.emplace(arguments_);
            audits.push_back(runner_->run(playthrough, values));
            problems = runner_->failuresOf(audits.back());
            for (Problem& failure : problems) failure.file = io::toUtf8(look) + " on " + name;
            printProblems(problems);
            report(io::toUtf8(look), name, &audits.back(), problems);
        }
    }

    void report(const std::string& look, const std::string& stage, const analysis::Audit* audit,
                const std::vector<Problem>& failures) {
        ++count_;
        failed_ += failures.empty() ? 0 : 1;
        if (arguments_.json) {
            pairs_.push(json::Value::object({{"look", look},
                                             {"stage", stage},
                                             {"ok", failures.empty()},
                                             {"problems", problemsToJson(failures)},
                                             {"findings", audit ? findingsJson(*audit) : json::Value()}}));
            return;
        }
        std::string verdict = audit ? "" : "not judged: " + failures.front().code;
        if (audit) {
            verdict =
                fmt::format("{}; flashes: {}", audit->worst() ? audit->describe(*audit->worst()) : "no silhouette",
                            audit->flashCount());
        }
        printOutput(fmt::format("{} {} on {}: {}\n", failures.empty() ? "ok  " : "FAIL",
                                look.empty() ? "its look" : printable(look), printable(stage), verdict));
    }

    const AuditArguments& arguments_;
    std::vector<std::filesystem::path> looks_;
    analysis::Playthrough blank_;  ///< Without a scene.
    std::map<std::filesystem::path, look::Resolved> resolved_;
    std::set<std::string> told_;
    std::optional<AuditRunner> runner_;
    json::Value pairs_ = json::Value::array();
    std::size_t count_ = 0;
    std::size_t failed_ = 0;
};

}  // namespace

int auditFamily(const AuditArguments& arguments) {
    return FamilyAudit(arguments).run();
}

}  // namespace scrim::cli
