#include "scrim/silhouette.hpp"
#include "silhouette/diagnosis.hpp"
#include "silhouette_gl/backend.hpp"

namespace scrim {

SilhouettePass::SilhouettePass(Options options)
    : BasicSilhouettePass(options.capacity, options.mode, std::move(options.log)),
      loadGl_(options.loadGl),
      restoreGlState_(options.restoreGlState) {
    connect();
}

void SilhouettePass::connect() {
    look::Reporter& reporter = core().reporter();
    if (!loadGl_) return reporter.fail("bad-options", "loadGl is missing.");
    auto gl = std::make_unique<gl::Api>(loadGl_);
    if (!gl->meetsBaseline()) {
        return reporter.log(Severity::Error, "old-context", {}, [&] {
            return "Silhouettes need OpenGL 3.3 or ES 3.0, and " +
                   (gl->version().empty() ? "no context is current." : "this context is " + gl->version() + ".");
        });
    }
    try {
        core().connect(std::make_unique<silhouette::GlBackend>(std::move(gl), restoreGlState_, reporter.mode()));
    } catch (const silhouette::Failure& failure) {
        reporter.fail(failure.code(), failure.what());
    }
}

void SilhouettePass::contextRestored() {
    if (silhouette::Backend* lost = core().backend()) static_cast<silhouette::GlBackend*>(lost)->abandonObjects();
    core().connect(nullptr);
    connect();
}

void SilhouettePass::prepare(const Look& look, const Frame& frame) {
    core().prepare(look, frame);
}

Twins SilhouettePass::begin(const Look& look, const Frame& frame) {
    return core().begin(look, frame);
}

Diagnosis SilhouettePass::diagnoseErased(const Look& look, const Frame& frame, CharacterId character,
                                         TwinCallback drawTwin) {
    silhouette::FirstError error;
    SilhouettePass second({.loadGl = loadGl_, .mode = Mode::Deployed, .log = std::ref(error)});
    const auto draw = [&](const Look& trialLook, const Frame& trial) { second.draw(trialLook, trial, drawTwin); };
    return silhouette::diagnose(core(), {second.core(), error, draw}, look, frame, character);
}

}  // namespace scrim
