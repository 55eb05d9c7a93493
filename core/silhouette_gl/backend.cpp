#include "silhouette_gl/backend.hpp"

namespace scrim::silhouette {
namespace {

template <class Work>
auto withCode(const Work& work) {
    try {
        return work();
    } catch (const gl::Failure& failure) {
        throw Failure("gl-failure", failure.what());
    }
}

}  // namespace

GlBackend::GlBackend(std::unique_ptr<gl::Api> gl, bool restoresState, Mode mode)
    : gl_(std::move(gl)), restoresState_(restoresState), mode_(mode), copies_(*gl_) {
    if (restoresState) guard_.emplace(*gl_);
    withCode([&] { pipeline_.emplace(*gl_); });
    guard_.reset();
}

ClipSpace GlBackend::clipSpaceOf(const Frame& frame) const {
    return {.zeroToOne = frame.depthConvention.zeroToOne && gl_->ClipControl};
}

std::array<std::uint64_t, 2> GlBackend::identityOfTargets(const Frame& frame) const {
    return {std::uint64_t{frame.color} << 32 | frame.depth, frame.depthFramebuffer.value_or(frame.color)};
}

void GlBackend::enter(const Plan& /*plan*/, bool roundFollows) {
    if (restoresState_ || roundFollows) guard_.emplace(*gl_);
}

Targets GlBackend::describe(const Frame& frame) {
    return withCode([&] { return pipeline_->host().describe(frame); });
}

void GlBackend::prepare(const Schedule& schedule) {
    withCode([&] { pipeline_->programs().prepare(schedule); });
}

void GlBackend::beginTwins(const Plan& plan, const Round& round) {
    withCode([&] { pipeline_->beginTwins(plan, round); });
}

const char* GlBackend::faultOfTwins(const Plan& plan) const {
    if (static_cast<GLuint>(gl_->integer(GL_DRAW_FRAMEBUFFER_BINDING)) != pipeline_->maskFramebuffer())
        return "Drawing the twins changed the framebuffer, so they missed the pass's mask. Leave it bound.";
    std::array<GLint, 4> viewport{};
    gl_->GetIntegerv(GL_VIEWPORT, viewport.data());
    if (viewport != std::array{0, 0, plan.viewport.width, plan.viewport.height})
        return "Drawing the twins changed the viewport, so they are out of place. Leave it as the pass set it.";
    const GLint function = gl_->integer(GL_DEPTH_FUNC);
    const bool nearerWins = plan.depthConvention.reversed ? function == GL_GEQUAL || function == GL_GREATER
                                                          : function == GL_LEQUAL || function == GL_LESS;
    GLboolean writes = GL_FALSE;
    gl_->GetBooleanv(GL_DEPTH_WRITEMASK, &writes);
    if (!nearerWins || !writes || !gl_->IsEnabled(GL_DEPTH_TEST))
        return "Drawing the twins changed the depth test or its write mask, and a twin that writes no depth is not "
               "counted. Leave them as the pass set them.";
    return nullptr;
}

void GlBackend::execute(const Plan& plan, const Round& round) {
    withCode([&] { pipeline_->execute(plan, round); });
    if (plan.copiesRails && plan.slotsInUse > 0 && &round == &plan.rounds.back())
        copies_.start(plan, pipeline_->railsFramebuffer());
}

void GlBackend::leave() {
    // A host that never binds a sampler would not think to unbind ours.
    if (!guard_) pipeline_->unbindSamplers();
    guard_.reset();
}

void GlBackend::forget() {
    if (guard_) guard_->dismiss();
    guard_.reset();
}

std::vector<RailRecord> GlBackend::readRails(int slots) {
    return readRailsOf(*gl_, pipeline_->railsFramebuffer(), slots);
}

}  // namespace scrim::silhouette
