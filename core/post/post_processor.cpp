#include <string>
#include <tuple>

#include "gl/state_guard.hpp"
#include "look/view_checks.hpp"
#include "post/pipeline.hpp"
#include "scrim/post.hpp"

namespace scrim {
namespace {

bool hasPixels(const Viewport& viewport) {
    return viewport.width > 0 && viewport.height > 0;
}

/// Why the frame's plain numbers cannot be used, or null.
const char* faultOf(const PostFrame& frame) {
    if (const char* fault = look::faultOf(frame.viewport, frame.pixelRatio)) return fault;
    if (!(frame.blurQuality > 0 && frame.blurQuality <= 4)) return "blurQuality must be above 0 and at most 4.";
    return frame.outputViewport ? look::faultOf(*frame.outputViewport, 1) : nullptr;
}

/// The look's post effects alone, which copy without allocating.
Look effectsOf(const Look& look) {
    if (!look.postProcessing) return {};
    return {
        .depthOfField = look.depthOfField, .bloom = look.bloom, .grade = look.grade, .toneMapping = look.toneMapping};
}

/// What decides whether the driver accepts a frame.
using Demands = std::tuple<Viewport, unsigned, unsigned, unsigned, std::optional<unsigned>, unsigned, post::Features>;

Demands demandsOf(const PostFrame& frame, post::Features features) {
    return {frame.viewport, frame.color, frame.colorTexture, frame.depth, frame.depthFramebuffer,
            frame.output,   features};
}

}  // namespace

class PostProcessor::Implementation {
public:
    explicit Implementation(Options options) : options_(std::move(options)), reporter_(options_.mode, options_.log) {
        connect();
    }

    void connect() {
        if (gl_) gl_->abandon();
        pipeline_.reset();
        blurFailedAt_ = bloomFailedAt_ = finishFailedAt_ = std::nullopt;
        gl_.emplace(options_.loadGl);
        if (!options_.loadGl) {
            reporter_.fail("bad-options", "loadGl is missing.");
        } else if (!gl_->meetsBaseline()) {
            reporter_.log(Severity::Error, "old-context", {}, [&] {
                return "Post-processing needs OpenGL 3.3 or ES 3.0, and " +
                       (gl_->version().empty() ? "no context is current." : "this context is " + gl_->version() + ".");
            });
        } else {
            pipeline_.emplace(*gl_);
        }
    }

    void draw(const Look& look, const PostFrame& frame, Callback drawSilhouettes) {
        if (pipeline_) pipeline_->startFrame(frame, options_.mode);
        const std::optional<post::Plan> plan = planFor(look, frame);
        if (plan && plan->blurs()) {
            withGl(frame, *plan, [&] { attempt(blurFailedAt_, frame, *plan, [&] { pipeline_->blur(frame, *plan); }); });
        }
        if (drawSilhouettes.call && look.postProcessing) {
            // Even with nothing to show, so that the rails keep time.
            drawSilhouettes.call(drawSilhouettes.callee);
        } else if (drawSilhouettes.call) {
            reporter_.log(Severity::Warning, "no-stack", {}, [] {
                return "The look's postProcessing is off, so its silhouettes are not drawn for the game: it must call "
                       "the pass itself, before its tone mapping.";
            });
        }
        if (plan) withGl(frame, *plan, [&] { attempt(finishFailedAt_, frame, *plan, [&] { finish(frame, *plan); }); });
    }

    std::size_t gpuBytes() const { return pipeline_ ? pipeline_->bytes() : 0; }

private:
    /// Nothing if there is nothing to draw, or no way to.
    std::optional<post::Plan> planFor(const Look& look, const PostFrame& frame) {
        if (!pipeline_) return std::nullopt;
        if (const char* fault = faultOf(frame)) {
            reporter_.fail("bad-frame", fault);
            return std::nullopt;
        }
        hadPixels_ = hadPixels_ || hasPixels(frame.viewport);
        if (!hadPixels_) look::warnOfEmptyViewport(reporter_, frame.projection, frame.pixelRatio);
        if (!hasPixels(frame.viewport)) return std::nullopt;

        Look effects = effectsOf(look);
        if (effects != checked_) {
            valid_ = reporter_.accept(validate(effects));
            checked_ = effects;
        }
        if (!valid_) effects = {};
        post::Plan plan(effects, frame);
        if (effects.depthOfField) addBlur(*effects.depthOfField, frame, plan);
        return plan;
    }

    void addBlur(const LookDepthOfField& blur, const PostFrame& frame, post::Plan& plan) {
        DepthConvention depth = frame.depthConvention;
        depth.zeroToOne = depth.zeroToOne && gl_->ClipControl;
        const look::Lens lens(frame.projection, frame.viewport, depth);
        if (post::Plan::needsCamera(blur, frame)) {
            if (frame.projection.elements == Matrix().elements)
                return reporter_.fail("bad-frame", "Depth of field needs PostFrame::projection, which is not set.");
            if (const char* fault = look::faultOfView(frame.view, frame.projection))
                return reporter_.fail("bad-frame", fault);
            if (lens.fault()) return reporter_.fail("bad-frame", lens.fault());
        }
        plan.addBlur(blur, frame, lens);
    }

    void finish(const PostFrame& frame, const post::Plan& plan) {
        pipeline_->readScene(frame);
        look::warnIfOversized(reporter_, frame.viewport, pipeline_->sceneSize()[0], pipeline_->sceneSize()[1]);
        const bool bloom = (plan.features & post::Bloom) != 0 &&
                           attempt(bloomFailedAt_, frame, plan, [&] { pipeline_->spreadLight(frame, plan.features); });
        pipeline_->finish(frame, bloom ? plan.features : plan.features & ~post::Bloom);
    }

    /// Runs `work` in the pipeline's state. The host's culling comes back even unguarded, for the twins' sake.
    template <class Work>
    void withGl(const PostFrame& frame, const post::Plan& plan, const Work& work) {
        std::optional<gl::StateGuard> guard;
        if (options_.restoreGlState) guard.emplace(*gl_);
        const gl::GeometrySwitches hostSwitches(*gl_);
        hostSwitches.turnOff();
        pipeline_->begin(frame, plan);
        work();
        pipeline_->end();
        hostSwitches.turnBackOn();
    }

    /// Returns false, or throws, if the driver refuses. What failed would fail again, and compiling or allocating in
    /// every frame would slow the game, so it is tried again only when the frame asks for something else.
    template <class Work>
    bool attempt(std::optional<Demands>& failedAt, const PostFrame& frame, const post::Plan& plan, const Work& work) {
        const Demands demands = demandsOf(frame, plan.features);
        if (failedAt == demands) return false;
        try {
            work();
            failedAt.reset();
            return true;
        } catch (const gl::Failure& failure) {
            // A window that is dragged while the driver refuses would otherwise log every size.
            if (!failedAt) reporter_.fail("gl-failure", failure.what());
            failedAt = demands;
            return false;
        }
    }

    Options options_;
    look::Reporter reporter_;
    Look checked_;
    bool valid_ = true;
    bool hadPixels_ = false;
    std::optional<gl::Api> gl_;
    std::optional<post::Pipeline> pipeline_;
    std::optional<Demands> blurFailedAt_, bloomFailedAt_, finishFailedAt_;
};

PostProcessor::PostProcessor(Options options) : implementation_(std::make_unique<Implementation>(std::move(options))) {}
PostProcessor::~PostProcessor() = default;
PostProcessor::PostProcessor(PostProcessor&&) noexcept = default;
PostProcessor& PostProcessor::operator=(PostProcessor&&) noexcept = default;

void PostProcessor::drawErased(const Look& look, const PostFrame& frame, Callback drawSilhouettes) {
    implementation_->draw(look, frame, drawSilhouettes);
}

void PostProcessor::contextRestored() {
    implementation_->connect();
}

std::size_t PostProcessor::gpuBytes() const {
    return implementation_->gpuBytes();
}

}  // namespace scrim
