#include "editor/session/comparison.hpp"

namespace scrim::editor {

void Comparison::with(Source source) {
    if (!isOn()) wipe = 0.5F;
    source_ = source;
    file_.clear();
    watch_ = {};
    followBase();
}

void Comparison::withOther(const std::filesystem::path& file, std::optional<LookCharacterSilhouette> borrowed) {
    look::Resolved resolved = look::resolveLook(file);
    if (!resolved.ok()) return dialogs_.ask({.title = "That look has errors", .problems = resolved.problems});
    with(Source::Other);
    file_ = file;
    borrowed_ = std::move(borrowed);
    take(std::move(resolved));
}

void Comparison::take(look::Resolved resolved) {
    resolved.baseFiles.push_back(file_);
    watch_.setFiles(resolved.baseFiles);
    if (!resolved.ok()) return dialogs_.notify(name() + " now has errors, so B stays as it was.", Tone::Warning);
    look_ = std::move(resolved.look);
    if (!look_.characterSilhouette) look_.characterSilhouette = borrowed_;
}

void Comparison::toggleWipe() {
    if (!isOn() || (wipe > 0 && wipe < 1)) with(isOn() ? Source::None : Source::Saved);
    wipe = 0.5F;
}

void Comparison::flip() {
    if (!isOn()) with(Source::Saved);
    wipe = wipe > 0 ? 0 : 1;
}

bool Comparison::poll() {
    if (watch_.settledChanges().empty()) return false;
    take(look::resolveLook(file_));
    return true;
}

void Comparison::followBase() {
    if (source_ == Source::Base) look_ = document_.preset().resolveBase().look;
}

std::string Comparison::name() const {
    return source_ == Source::Saved ? "as saved" : source_ == Source::Base ? "the base" : io::toUtf8(file_.filename());
}

}  // namespace scrim::editor
