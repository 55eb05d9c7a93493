#include "editor/session/captures.hpp"

#include <fmt/core.h>

#include <utility>

#include "capture/contact_sheet.hpp"
#include "editor/session/live_rails.hpp"
#include "model/load.hpp"

namespace scrim::editor {
namespace {

/// One look's picture of a moment.
struct Still {
    Look look;
    std::string name;
    /// Without them, it shows the state that the rails would settle in.
    std::optional<std::vector<Rail>> rails;

    model::Image draw(render::Canvas& canvas, const stage::Snapshot& snapshot, const render::Settings& settings) const {
        if (rails) {
            canvas.restoreRails(*rails);
            canvas.redraw(snapshot, look, settings);
        } else {
            canvas.drawSettled(snapshot, look, settings);
        }
        return canvas.readPicture();
    }
};

void reportOrStop(const Jobs::Report& report, const std::string& label, float share) {
    if (!report(label, share)) throw model::Cancelled();
}

std::string savingLabel(const std::filesystem::path& file) {
    return "Saving " + io::toUtf8(file.filename());
}

void savePng(const std::filesystem::path& file, const model::Image& image, const Jobs::Report& report) {
    reportOrStop(report, savingLabel(file), 0.9F);
    const std::string bytes = model::encodePng(image);
    reportOrStop(report, savingLabel(file), 1);
    io::saveFile(file, bytes);
}

/// Makes a context current on this thread while it lives.
class ContextInUse {
public:
    explicit ContextInUse(const headless::Context& context) : context_(context) { context.makeCurrent(); }
    ~ContextInUse() { context_.release(); }
    ContextInUse(const ContextInUse&) = delete;
    ContextInUse& operator=(const ContextInUse&) = delete;

private:
    const headless::Context& context_;
};

}  // namespace

const std::array<Device, 3> Captures::sizes{
    {{"720p", {1280, 720}, 1}, {"1080p", {1920, 1080}, 1}, {"4K", {3840, 2160}, 2}}};

Captures::Captures(Document& document, Preview& preview, Files& files, Dialogs& dialogs, const Preferences& preferences,
                   std::function<void()> wake)
    : document_(document),
      preview_(preview),
      files_(files),
      dialogs_(dialogs),
      preferences_(preferences),
      jobs_(std::move(wake)) {}

Device Captures::usualScreen() const {
    return preview_.device.value_or(sizes[1]);
}

render::Settings Captures::settings() const {
    render::Settings wanted = preview_.settings();
    wanted.size = screen().size;
    wanted.pixelRatio = screen().density;
    // A low quality that the editor chose, to keep the viewport quick, is not the look that is being signed off.
    if (preferences_.quality.empty()) wanted.quality = render::Quality::High;
    return wanted;
}

std::optional<stage::View> Captures::freeView() {
    return preview_.freeView ? std::optional(preview_.snapshot().view) : std::nullopt;
}

/// Whoever signs must not take edits for the files of those names.
capture::Subject Captures::subject() const {
    const stage::Stage& stage = document_.stage();
    const auto marked = [](const std::string& name, bool edited) { return edited ? name + " (edited)" : name; };
    const bool goesByLevel = document_.stagePath().empty() && !stage.level.empty();
    return {
        marked(document_.lookName(), document_.lookDirty()),
        goesByLevel ? stage::displayName(stage.level.front()) : marked(document_.stageName(), document_.stageDirty())};
}

stage::Snapshot Captures::snapshot() {
    const stage::Scene& scene = document_.scene();
    const double time = preview_.playback.time;
    return scene.snapshot(time, freeView().value_or(stage::cameraAt(scene, time, screen().size)));
}

void Captures::savePicture() {
    askWhere("picture", ".png",
             [scene = document_.sharedScene(), snapshot = snapshot(), settings = settings(),
              still = Still{document_.look(), {}, preview_.rails()}](
                 render::Renderer& renderer, const std::filesystem::path& file, const Jobs::Report& report) {
                 render::Canvas canvas(renderer);
                 savePng(file, still.draw(canvas, snapshot, settings), report);
             });
}

void Captures::saveBeforeAndAfter() {
    const Comparison& comparison = preview_.comparison;
    const double time = preview_.playback.time;
    Still before{document_.savedLook(), "as saved"};
    if (comparison.hasLook()) {
        before = {comparison.look(), comparison.name(), preview_.comparedRails()};
    } else {
        if (before.look == document_.look()) before = {document_.preset().resolveBase().look, "its base"};
        if (preview_.playback.duration > 0 && !preview_.freeView) before.rails = preview_.railsAt(before.look, time);
    }
    const Still after{document_.look(), subject().look, preview_.rails()};
    const capture::Page page{subject(), fmt::format("At {:.2f} s  ·  {}", time, capture::describeFrame(settings())), 2,
                             screen().size};
    askWhere("before and after", "-before-after.png",
             [=, scene = document_.sharedScene(), snapshot = snapshot(), settings = settings()](
                 render::Renderer& renderer, const std::filesystem::path& file, const Jobs::Report& report) {
                 render::Canvas canvas(renderer);
                 std::vector<capture::Plate> plates{{before.draw(canvas, snapshot, settings), "Before", before.name}};
                 reportOrStop(report, savingLabel(file), 0.5F);
                 plates.push_back({after.draw(canvas, snapshot, settings), "After", after.name});
                 savePng(file, capture::layOut(page, plates), report);
             });
}

void Captures::saveContactSheet() {
    const render::Settings wanted = settings();
    const double seconds =
        std::min(analysis::auditSeconds(document_.scene(), document_.look()), LiveRails::longestSeconds);
    const analysis::Playthrough playthrough{
        document_.sharedScene(),
        {seconds, Playback::framesPerSecond},
        {.size = wanted.size, .pixelRatio = wanted.pixelRatio, .renderScale = wanted.renderScale}};
    askWhere("contact sheet", "-sheet.png",
             [playthrough, look = document_.look(), subject = subject()](
                 render::Renderer& renderer, const std::filesystem::path& file, const Jobs::Report& report) {
                 analysis::Auditor auditor(renderer);
                 analysis::Audit audit(auditor, playthrough, look,
                                       renderer.isSoftware() ? std::optional(20) : std::nullopt);
                 while (audit.advance())
                     reportOrStop(report, savingLabel(file),
                                  audit.judge() ? 0.1F + 0.6F * audit.judge()->progress() : 0.05F);
                 savePng(file, capture::contactSheet(audit, subject, analysis::readableContrast), report);
             });
}

void Captures::saveClip(const ClipRange& range) {
    const analysis::Frames frames = range.frames();
    const capture::Take take{
        {document_.sharedScene(), frames, settings()}, document_.look(), freeView(), frames.count - range.count()};
    askWhere("clip", ".webp",
             [take](render::Renderer& renderer, const std::filesystem::path& file, const Jobs::Report& report) {
                 render::Canvas canvas(renderer);
                 const int count = take.playthrough.frames.count - take.firstDrawn;
                 const bool saved = capture::saveClip(canvas, take, file, [&](int frame, const stage::Snapshot&) {
                     const int done = std::max(frame + 1 - take.firstDrawn, 0);
                     return report(fmt::format("Frame {} of {}: {}", done, count, io::toUtf8(file.filename())),
                                   static_cast<float>(done) / static_cast<float>(count));
                 });
                 if (!saved) throw model::Cancelled();
             });
}

void Captures::askWhere(const std::string& noun, const std::string& ending, Save save) {
    files_.askWhereToSave(noun, ending, [this, noun, save = std::move(save)](const std::filesystem::path& file) {
        start(noun, document_.claimOutput(file), save);
    });
}

void Captures::start(const std::string& noun, const std::filesystem::path& file, const Save& save) {
    try {
        // On Windows it is a window, which only this thread may make.
        if (!context_) context_.emplace(headless::Context::Options{.current = false});
    } catch (const std::runtime_error& failure) {
        throw Error({Problem{.code = "render-failed", .message = failure.what()}});
    }
    const Jobs::Work work = [this, file, save](const Jobs::Report& report) {
        const ContextInUse current(*context_);
        // The viewport's renderer tells of the same warnings.
        render::Renderer renderer(headless::loadGl, [](const Problem&) {});
        save(renderer, file, report);
        return [this, file] { dialogs_.notify("Saved " + io::toUtf8(file.filename()) + "."); };
    };
    const auto failed = [this, noun](const std::vector<Problem>& problems) {
        if (!problems.empty()) dialogs_.ask({.title = "The " + noun + " was not saved", .problems = problems});
    };
    jobs_.add({savingLabel(file), [work] { return work; }, failed});
}

void Captures::guardUnfinished(const Files::Then& quit) {
    if (status().empty()) return quit();
    dialogs_.ask({.title = "A capture is still being saved",
                  .body = "If you quit now, it is lost.",
                  .answers = {{"Wait", {}}, {"Quit anyway", quit}},
                  .escapable = false});
}

}  // namespace scrim::editor
