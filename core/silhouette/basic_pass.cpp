#include "scrim/basic_pass.hpp"

#include "silhouette/pass.hpp"
#include "twin_snippets.hpp"

namespace scrim {

std::string_view twinShaderSnippet() {
    return silhouette::snippets::twin;
}

BasicSilhouettePass::BasicSilhouettePass(std::optional<int> capacity, Mode mode, Log log)
    : core_(std::make_unique<silhouette::Pass>(capacity, mode, std::move(log))) {}
BasicSilhouettePass::~BasicSilhouettePass() = default;
BasicSilhouettePass::BasicSilhouettePass(BasicSilhouettePass&&) noexcept = default;
BasicSilhouettePass& BasicSilhouettePass::operator=(BasicSilhouettePass&&) noexcept = default;

Twins BasicSilhouettePass::finish() {
    return core_->finish();
}

void BasicSilhouettePass::drawRounds(Twins twins, TwinCallback drawTwin) {
    for (; !twins.empty(); twins = finish()) {
        try {
            for (const Twin& twin : twins) drawTwin(twin);
        } catch (...) {
            core_->abandon();
            throw;
        }
    }
}

void BasicSilhouettePass::setCharacterSilhouette(CharacterId character, std::optional<bool> show) {
    core_->roster().setOverride(character, show);
}

void BasicSilhouettePass::reportSkippedPart(std::string_view kind) {
    core_->reporter().log(Severity::Warning, "no-twin", kind, [&] {
        return "A part of the kind \"" + std::string(kind) + "\" takes no twin, so it has no silhouette.";
    });
}

std::span<const Rail> BasicSilhouettePass::recentRails() {
    return core_->recentRails();
}

std::optional<Rail> BasicSilhouettePass::recentRail(CharacterId character) {
    const std::span<const Rail> rails = recentRails();
    const Rail* found = silhouette::findRail(rails, character);
    return found ? std::optional(*found) : std::nullopt;
}

std::vector<Rail> BasicSilhouettePass::readRails() {
    return core_->readRails();
}

void BasicSilhouettePass::restoreRails(std::span<const Rail> rails) {
    core_->restoreRails(rails);
}

std::size_t BasicSilhouettePass::gpuBytes() const {
    return core_->backend() ? core_->backend()->bytes() : 0;
}

}  // namespace scrim
