#include "render/silhouette_host.hpp"

#include "render/hard_edges.hpp"
#include "render/painter.hpp"
#include "silhouette/selection.hpp"

namespace scrim::render {
namespace {

Bounds runtimeBounds(const model::Bounds& box) {
    if (box.empty()) return {};
    return {{box.min.x, box.min.y, box.min.z}, {box.max.x, box.max.y, box.max.z}};
}

Character characterOf(const stage::Instance& instance) {
    const glm::vec3& tint = instance.silhouetteTint;
    return {.id = instance.id,
            .bounds = runtimeBounds(instance.bounds),
            .group = instance.group,
            .opacity = instance.opacity,
            .silhouette = instance.silhouette,
            .tint = {tint.r, tint.g, tint.b},
            .occluder = instance.item.role == stage::Role::Level};
}

bool isSelected(const stage::Instance& instance, const stage::Snapshot& snapshot, const Look& look) {
    return silhouette::select(look.characterSilhouette, characterOf(instance), instance.id == snapshot.viewTarget)
        .selected;
}

Look asSeenBy(const Camera& camera, const Look& look) {
    return camera.source.pixelScale > 0 ? withHardEdges(look) : look;
}

}  // namespace

void GpuTimer::start(const gl::Api& gl) {
    stop(gl);  // In case the last frame threw.
    latestMilliseconds(gl);
    running_ = started_ - answered_ < queries_.size();
    if (!running_) return;
    Stamps& stamps = queries_[started_ % queries_.size()];
    if (!stamps.start) stamps = {gl::Query(gl), gl::Query(gl)};
    gl.QueryCounter(stamps.start.name(), GL_TIMESTAMP);
}

void GpuTimer::stop(const gl::Api& gl) {
    if (!running_) return;
    gl.QueryCounter(queries_[started_ % queries_.size()].end.name(), GL_TIMESTAMP);
    running_ = false;
    ++started_;
}

std::optional<float> GpuTimer::latestMilliseconds(const gl::Api& gl) {
    for (; answered_ < started_; ++answered_) {
        const Stamps& stamps = queries_[answered_ % queries_.size()];
        GLint available = GL_FALSE;
        gl.GetQueryObjectiv(stamps.end.name(), GL_QUERY_RESULT_AVAILABLE, &available);
        if (!available) break;
        GLint64 start = 0;
        GLint64 end = 0;
        gl.GetQueryObjecti64v(stamps.start.name(), GL_QUERY_RESULT, &start);
        gl.GetQueryObjecti64v(stamps.end.name(), GL_QUERY_RESULT, &end);
        latest_ = static_cast<float>(end - start) * 1e-6F;
    }
    return latest_;
}

SilhouetteHost::SilhouetteHost(Device& device, std::optional<int> capacity)
    : device_(device), pass_({.loadGl = device.loadGl, .capacity = capacity, .log = device.log}) {}

void SilhouetteHost::draw(const stage::Snapshot& snapshot, const DrawList& list, const Camera& camera, const Look& look,
                          const Settings& settings, const gl::Target* color, const gl::Target& depth) {
    gather(snapshot, list, look);
    auto frame = camera.describe<Frame>((color ? *color : depth).framebuffer(), depth.depth());
    frame.deltaSeconds = settings.deltaSeconds;
    frame.strength = color ? settings.strength : 0;
    frame.viewTarget = snapshot.viewTarget;
    frame.characters = characters_;
    frame.blockers = blockers_;
    frame.debugView = color ? settings.debugView : DebugView::None;
    restored_.reset();
    if (color) timer_.start(device_.gl);
    pass_.draw(asSeenBy(camera, look), frame, [&](const Twin& twin) { drawTwin(twin, list, camera); });
    timer_.stop(device_.gl);
}

void SilhouetteHost::rehearse(const stage::Snapshot& snapshot, const DrawList& list, const Camera& camera,
                              const Look& look, const gl::Target& color, const gl::Target& depth) {
    if (!look.characterSilhouette) return;
    gather(snapshot, list, look);
    for (std::size_t index = 0; index < characters_.size(); ++index) {
        const Character& character = characters_[index];
        const auto selection =
            silhouette::select(look.characterSilhouette, character, character.id == snapshot.viewTarget);
        drawTwin({.index = index,
                  .wantsColor = selection.selected && selection.style->fillDetail > 0,
                  .wantsNormal = selection.selected && selection.style->rimStrength > 0},
                 list, camera);
    }
    pass_.prepare(asSeenBy(camera, look), camera.describe<Frame>(color.framebuffer(), depth.depth()));
}

void SilhouetteHost::gather(const stage::Snapshot& snapshot, const DrawList& list, const Look& look) {
    characters_.clear();
    characterDraws_.clear();
    const auto enlist = [&](const stage::Instance& instance, std::span<const Draw> draws) {
        Character& character = characters_.emplace_back(characterOf(instance));
        // A stage is tried under many looks, so a group that this one lacks is no mistake.
        if (!silhouette::select(look.characterSilhouette, character, false).group) character.group = {};
        characterDraws_.push_back(draws);
    };
    for (std::size_t index = 0; index < snapshot.characters.size(); ++index)
        enlist(snapshot.characters[index], list.ofInstance(stage::Role::Character, index));
    for (std::size_t index = 0; index < snapshot.level.size(); ++index) {
        if (isSelected(snapshot.level[index], snapshot, look))
            enlist(snapshot.level[index], list.ofInstance(stage::Role::Level, index));
    }
    blockers_.clear();
    blockerDraws_.clear();
    for (const Draw& draw : list.level()) {
        if (!draw.blocker) continue;
        blockers_.push_back({runtimeBounds(draw.bounds)});
        blockerDraws_.push_back(&draw);
    }
}

void SilhouetteHost::drawTwin(const Twin& twin, const DrawList& list, const Camera& camera) {
    Painter painter(device_, list, camera);
    const MaskCodes codes{twin.code, coverCode};
    if (twin.kind == Twin::Kind::Blocker) {
        painter.mask(*blockerDraws_[twin.index], Pass::Twin, codes);
        return;
    }
    const Features wanted = (twin.wantsColor ? feature::baseColor : 0) | (twin.wantsNormal ? feature::facing : 0);
    for (const Draw& draw : characterDraws_[twin.index]) painter.mask(draw, Pass::Twin, codes, wanted);
}

std::vector<Rail> SilhouetteHost::readRails() {
    return restored_ ? *restored_ : pass_.readRails();
}

void SilhouetteHost::restoreRails(std::span<const Rail> rails) {
    restored_.emplace(rails.begin(), rails.end());
    pass_.restoreRails(rails);
}

PixelBox selectablePixels(const stage::Snapshot& snapshot, const Camera& camera, const Look& look) {
    PixelBox all{camera.size, {0, 0}};
    for (const std::vector<stage::Instance>* instances : {&snapshot.characters, &snapshot.level}) {
        for (const stage::Instance& instance : *instances) {
            if (!isSelected(instance, snapshot, look)) continue;
            const PixelBox pixels = camera.pixelsOf(instance.bounds);
            if (!pixels.empty()) all = {glm::min(all.low, pixels.low), glm::max(all.high, pixels.high)};
        }
    }
    return all;
}

}  // namespace scrim::render
