#include <algorithm>
#include <cmath>
#include <string>
#include <tuple>

#include "look/reporter.hpp"
#include "look/validate.hpp"
#include "scrim/silhouette.hpp"
#include "silhouette/pipeline.hpp"
#include "silhouette_shaders.hpp"

namespace scrim {

using namespace silhouette;

namespace {

constexpr int largestViewport = 32768;
constexpr float largestPixelRatio = 64;

bool hasPixels(const Frame& frame) {
    return frame.viewport.width > 0 && frame.viewport.height > 0;
}

/// Why the frame's plain numbers cannot be used, or null.
const char* faultOf(const Frame& frame) {
    const Viewport& area = frame.viewport;
    if (std::max({area.x, area.y, area.width, area.height}) > largestViewport || std::min(area.x, area.y) < 0) {
        return "The viewport's corner and size must each be in 0..32768 pixels.";
    }
    // A minimised window's ratio is often 0 / 0.
    if (hasPixels(frame) && !(frame.pixelRatio > 0 && frame.pixelRatio <= largestPixelRatio))
        return "pixelRatio must be above 0 and at most 64.";
    const float range = frame.depthConvention.logarithmicFar;
    if (!(range >= 0 && std::isfinite(range))) return "depthConvention.logarithmicFar must be 0 or a distance.";
    return nullptr;
}

/// What decides whether the driver accepts a frame.
using Demands = std::tuple<Viewport, unsigned, unsigned, std::optional<unsigned>, Features>;

Demands demandsOf(const Frame& frame, Features features) {
    return {frame.viewport, frame.color, frame.depth, frame.depthFramebuffer, features};
}

Features featuresOf(const Frame& frame) {
    Features features = 0;
    if (frame.encoding == Encoding::Gamma) features |= Gamma;
    if (frame.depthConvention.logarithmicFar > 0) features |= Logarithmic;
    if (frame.depthConvention.resolved) features |= Multisampled;
    if (frame.debugView != DebugView::None) features |= Debug;
    return features;
}

}  // namespace

class SilhouettePass::Implementation {
public:
    explicit Implementation(Options options)
        : options_(std::move(options)),
          reporter_(options_.mode, options_.log),
          roster_(std::clamp(options_.capacity, 1, maxCapacity)),
          plan_(std::clamp(options_.capacity, 1, maxCapacity)) {
        connect();
    }

    void connect() {
        if (gl_) gl_->abandon();
        pipeline_.reset();
        roster_.vacate();
        prepared_.reset();
        failedAt_.reset();
        gl_.emplace(options_.loadGl);
        if (options_.capacity < 1 || options_.capacity > maxCapacity) {
            reporter_.fail("bad-options",
                           "capacity is " + std::to_string(options_.capacity) + ", but must be in 1..4096.");
        } else if (!options_.loadGl) {
            reporter_.fail("bad-options", "loadGl is missing.");
        } else if (!gl_->meetsBaseline()) {
            reporter_.log(Severity::Error, "old-context", {}, [&] {
                return "Silhouettes need OpenGL 3.3 or ES 3.0, and " +
                       (gl_->version().empty() ? "no context is current." : "this context is " + gl_->version() + ".");
            });
        } else {
            useGl([&] { pipeline_.emplace(*gl_, options_.capacity); });
        }
    }

    void draw(const Look& look, const Frame& frame, TwinCallback drawTwin) {
        if (!pipeline_) return;
        if (const char* fault = faultOf(frame)) return reporter_.fail("bad-frame", fault);
        std::optional<Camera> camera;
        if (hasPixels(frame)) {
            camera.emplace(frame, frame.depthConvention.zeroToOne && gl_->ClipControl);
            if (camera->fault()) return reporter_.fail("bad-frame", camera->fault());
        }
        adopt(look.characterSilhouette, camera ? frame.pixelRatio : 1);
        roster_.update(frame, palette_);
        const Features features = palette_.features() | featuresOf(frame);
        // What failed would fail again, and compiling or allocating in every frame would slow the game.
        if (failedAt_ == demandsOf(frame, features)) return roster_.vacate();

        warnAbout(frame);
        plan_.make(frame, camera ? &*camera : nullptr, palette_, roster_, restored_);
        restored_.clear();

        const bool mustPrepare = !palette_.styles().empty() && prepared_ != features;
        if (!mustPrepare && plan_.slots.empty() && !plan_.anyoneOnScreen()) return;
        const bool drawn = useGl([&] {
            if (mustPrepare) pipeline_->prepare(frame, features);
            prepared_ = features;
            submit(frame, features, drawTwin);
            // A host that never binds a sampler would not think to unbind ours.
            if (!options_.restoreGlState) pipeline_->unbindSamplers();
        });
        failedAt_ = drawn ? std::nullopt : std::optional(demandsOf(frame, features));
    }

    std::vector<Rail> readRails() const {
        if (!pipeline_ || roster_.members().empty()) return {};
        int slots = 0;
        for (const Roster::Member& member : roster_.members()) slots = std::max(slots, member.slot + 1);
        const auto texels = pipeline_->readRails(slots);
        std::vector<Rail> rails;
        for (const Roster::Member& member : roster_.members())
            rails.push_back(unpackRail(member.id, texels[member.slot]));
        return rails;
    }

    void restoreRails(std::span<const Rail> rails) {
        roster_.vacate();
        restored_.assign(rails.begin(), rails.end());
        std::sort(restored_.begin(), restored_.end(), [](const Rail& a, const Rail& b) { return a.id < b.id; });
    }

    void setOverride(CharacterId id, std::optional<bool> show) { roster_.setOverride(id, show); }

    void reportSkippedPart(std::string_view kind) {
        reporter_.log(Severity::Warning, "no-twin", kind, [&] {
            return "A part of the kind \"" + std::string(kind) + "\" takes no twin, so it has no silhouette.";
        });
    }

    std::size_t gpuBytes() const { return pipeline_ ? pipeline_->bytes() : 0; }

private:
    /// Runs `work` under the state guard. Returns false, or throws, if the driver refused something.
    template <class Work>
    bool useGl(const Work& work) {
        try {
            std::optional<gl::StateGuard> guard;
            if (options_.restoreGlState) guard.emplace(*gl_);
            work();
            return true;
        } catch (const gl::Failure& failure) {
            roster_.vacate();
            // A window that is dragged while the driver refuses would otherwise log every size.
            if (!failedAt_) reporter_.fail("gl-failure", failure.what());
            return false;
        }
    }

    void submit(const Frame& frame, Features features, TwinCallback drawTwin) {
        if (plan_.anyoneOnScreen()) {
            pipeline_->beginMask(frame, plan_);
            for (const Twin& twin : plan_.twins) drawTwin.call(drawTwin.callee, twin);
            pipeline_->finish(frame, plan_, features);
        } else if (!plan_.slots.empty()) {
            pipeline_->stepRailsOnly(frame, plan_, features);
        }
    }

    /// An invalid section counts as off.
    void adopt(const std::optional<LookCharacterSilhouette>& section, float pixelRatio) {
        if (!palette_.differsFrom(section, pixelRatio)) return;
        // Wording a warning allocates, so a look that changes in every frame gets it once.
        const auto problems = section ? look::problemsOf(*section, !warnedOfLook_) : std::vector<Problem>();
        const bool valid = reporter_.accept(problems);
        warnedOfLook_ = warnedOfLook_ || (valid && !problems.empty());
        palette_.set(section, pixelRatio, valid);
    }

    void warnAbout(const Frame& frame) {
        if (roster_.dropped() > 0) {
            reporter_.log(Severity::Warning, "too-many-characters", {}, [&] {
                return std::to_string(roster_.dropped()) +
                       " selected characters show no silhouette: the pass has a capacity of " +
                       std::to_string(options_.capacity) + ".";
            });
        }
        if (roster_.repeated() > 0) {
            reporter_.log(Severity::Warning, "repeated-id", {},
                          [] { return "Two characters have one id; only the first shows a silhouette."; });
        }
        const auto checkShare = [&](const char* name, float value) {
            if (value == saturate(value)) return;
            reporter_.log(Severity::Warning, "clamped", name, [&] {
                return std::string(name) + " is " + std::to_string(value) + ", and is held to 0..1.";
            });
        };
        checkShare("strength", frame.strength);
        for (const Roster::Member& member : roster_.members())
            checkShare("opacity", frame.characters[member.index].opacity);
    }

    Options options_;
    look::Reporter reporter_;
    Palette palette_;
    Roster roster_;
    Plan plan_;
    std::vector<Rail> restored_;  ///< By id.
    std::optional<gl::Api> gl_;
    std::optional<Pipeline> pipeline_;
    std::optional<Features> prepared_;
    std::optional<Demands> failedAt_;
    bool warnedOfLook_ = false;
};

std::string_view twinShaderSnippet() {
    return shaders::twin;
}

SilhouettePass::SilhouettePass(Options options)
    : implementation_(std::make_unique<Implementation>(std::move(options))) {}
SilhouettePass::~SilhouettePass() = default;
SilhouettePass::SilhouettePass(SilhouettePass&&) noexcept = default;
SilhouettePass& SilhouettePass::operator=(SilhouettePass&&) noexcept = default;

void SilhouettePass::setCharacterSilhouette(CharacterId character, std::optional<bool> show) {
    implementation_->setOverride(character, show);
}

void SilhouettePass::drawErased(const Look& look, const Frame& frame, TwinCallback drawTwin) {
    implementation_->draw(look, frame, drawTwin);
}

void SilhouettePass::reportSkippedPart(std::string_view kind) {
    implementation_->reportSkippedPart(kind);
}

std::vector<Rail> SilhouettePass::readRails() {
    return implementation_->readRails();
}

void SilhouettePass::restoreRails(std::span<const Rail> rails) {
    implementation_->restoreRails(rails);
}

void SilhouettePass::contextRestored() {
    implementation_->connect();
}

std::size_t SilhouettePass::gpuBytes() const {
    return implementation_->gpuBytes();
}

}  // namespace scrim
