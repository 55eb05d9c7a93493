#include "editor/session/reference.hpp"

#include <algorithm>

#include "model/limits.hpp"
#include "model/photo.hpp"

namespace scrim::editor {

void Reference::open(const std::filesystem::path& file, std::function<void()> opened) {
    jobs_.cancelAll();
    load(io::normalPath(file), std::move(opened), [this](const std::vector<Problem>& problems) {
        dialogs_.ask({.title = "That picture cannot be the reference", .problems = problems});
    });
}

void Reference::load(const std::filesystem::path& file, std::function<void()> loaded, const Failed& failed) {
    // A 4K frame stays whole, and uploading one takes no more than a moment.
    const int longestSide = std::min(4096, gl_.integer(GL_MAX_TEXTURE_SIZE));
    const std::string name = io::toUtf8(file.filename());
    const Jobs::Work work = [=, this, loaded = std::move(loaded)](const Jobs::Report&) {
        const Watch watch(file);
        model::Photo photo =
            model::decodePhoto(io::readFile(file, model::limits::fileBytes), io::toUtf8(file), longestSide);
        std::vector<bool> covered(photo.image.pixels.size() / 4);
        for (std::size_t pixel = 0; pixel < covered.size(); ++pixel)
            covered[pixel] = photo.image.pixels[4 * pixel + 3] > 0;
        return [=, this, photo = std::move(photo), covered = std::move(covered)] {
            file_ = file;
            watch_ = watch;
            covered_ = covered;
            picture_.upload(photo.image);
            if (photo.profileIgnored)
                dialogs_.notify(name + " has a colour profile that Scrim cannot apply. Save it as sRGB.",
                                Tone::Warning);
            loaded();
        };
    };
    const auto unlessCancelled = [failed](const std::vector<Problem>& problems) {
        if (!problems.empty()) failed(problems);
    };
    jobs_.add({"Loading " + name, [work] { return work; }, unlessCancelled});
}

bool Reference::poll() {
    if (isLoading() || watch_.settledChanges().empty()) return jobs_.poll();
    load(
        file_, [] {},
        [this](const std::vector<Problem>& problems) {
            dialogs_.notify("The reference stays as it was. " + problems.front().message, Tone::Warning);
        });
    return true;
}

bool Reference::covers(glm::vec2 share) const {
    if (picture_.empty() || !(share.x >= 0 && share.x < 1 && share.y >= 0 && share.y < 1)) return false;
    const glm::ivec2 pixel = picture_.pixelAt(share);
    return covered_[static_cast<std::size_t>(pixel.y) * picture_.size().x + pixel.x];
}

}  // namespace scrim::editor
