#include "editor/session/comparison.hpp"

namespace scrim::editor {

void Comparison::with(Source source) {
    if (!isOn()) wipe = 0.5F;
    source_ = source;
    if (isOn()) resumed_ = source == Source::Reference ? source : Source::Saved;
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

void Comparison::withPicture(const std::filesystem::path& file) {
    reference_.open(file, [this] {
        with(Source::Reference);
        // It must show, or opening it would seem to have done nothing.
        if (wipe == 1) wipe = 0.5F;
        if (opacity == 0) opacity = 0.5F;
    });
}

void Comparison::toggle(Arrangement wanted) {
    const bool flipped =
        wanted == Arrangement::Wipe ? wipe == 0 || wipe == 1 : wanted == Arrangement::Overlay && opacity == 0;
    if (!isOn() || (shows(wanted) && !flipped)) with(isOn() ? Source::None : resumed_);
    arrangement = wanted;
    wipe = 0.5F;
    if (opacity == 0) opacity = 0.5F;
}

void Comparison::flip() {
    if (!isOn()) with(resumed_);
    if (arrangement == Arrangement::Overlay) {
        opacity = opacity < 1 ? 1 : 0;
    } else {
        arrangement = Arrangement::Wipe;
        wipe = wipe > 0 ? 0 : 1;
    }
}

bool Comparison::poll() {
    const bool news = reference_.poll();
    if (watch_.settledChanges().empty()) return news;
    take(look::resolveLook(file_));
    return true;
}

void Comparison::followBase() {
    if (source_ == Source::Base) look_ = document_.preset().resolveBase().look;
}

const Look& Comparison::look() const {
    return source_ == Source::Base || source_ == Source::Other ? look_ : document_.savedLook();
}

bool Comparison::showsAt(float share) const {
    return hasLook() &&
           ((shows(Arrangement::Wipe) && share >= wipe) || (shows(Arrangement::Overlay) && opacity > 0.5F));
}

std::string Comparison::name() const {
    if (source_ == Source::Reference) return io::toUtf8(reference_.file().filename());
    return source_ == Source::Saved ? "as saved" : source_ == Source::Base ? "the base" : io::toUtf8(file_.filename());
}

}  // namespace scrim::editor
