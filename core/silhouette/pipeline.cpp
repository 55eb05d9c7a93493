#include "silhouette/pipeline.hpp"

#include <cstddef>
#include <utility>

namespace scrim::silhouette {
namespace {

constexpr gl::Format maskFormat{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4};
constexpr gl::Format twinDepthFormat{GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4};
constexpr gl::Format wordFormat{GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, 8};
constexpr gl::Format tallyFormat{GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 8};
constexpr gl::Format railFormat{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};

/// A tile, in the targets that hold a texel for each pixel, each word and each tile.
constexpr Rect tileOfPixels{0, 0, tileSize, tileSize}, tileOfWords{0, 0, 1, tileSize}, tileOfTiles{0, 0, 1, 1};

constexpr int indicesInRun = 6 * tilesInRun;

const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);
}

Rect slotGrid(int slots) {
    return {0, 0, std::min(slots, slotsInRow), (slots + slotsInRow - 1) / slotsInRow};
}

Rect pixelsOf(const TileSet& tiles, const Frame& frame) {
    return tiles.bounds().toPixels().within({0, 0, frame.viewport.width, frame.viewport.height});
}

void scissorTo(const gl::Api& gl, const Rect& area) {
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(area.left, area.bottom, area.width(), area.height());
}

/// The frame's own, even where no twin needs it: an unguarded host sets it once and expects it to stay.
void setClipRange(const gl::Api& gl, const Frame& frame) {
    if (!gl.ClipControl) return;
    gl.ClipControl(GL_LOWER_LEFT, frame.depthConvention.zeroToOne ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
}

/// Calls `draw` with the features of each of the composite's draws, in order.
template <class Draw>
void forEachComposite(Features features, const Draw& draw) {
    // Where the shader blends, it multiplies too.
    if ((features & MultiplyOnly) != 0 && (features & (Gamma | Debug)) == 0) draw(features);
    features &= ~MultiplyOnly;
    if ((features & Debug) == 0) draw(features);
    draw(features | Search);
}

}  // namespace

Pipeline::Pipeline(const gl::Api& gl, int capacity)
    : gl_(gl),
      capacity_(capacity),
      programs_(gl, capacity),
      host_(gl),
      nearest_(gl),
      runBuffer_(gl),
      slotBuffer_(gl),
      tileIndices_(gl),
      frameBlock_(gl),
      slotBlock_(gl),
      blockArray_(gl),
      runArray_(gl),
      slotArray_(gl) {
    // A sampler of ours overrides the filtering and comparison of the host's depth texture without touching it.
    gl.SamplerParameteri(nearest_.name(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.SamplerParameteri(nearest_.name(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);

    gl.BindVertexArray(slotArray_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, slotBuffer_.name());
    gl.VertexAttribIPointer(0, 4, GL_INT, sizeof(SlotRecord), nullptr);
    gl.VertexAttribIPointer(1, 4, GL_UNSIGNED_INT, sizeof(SlotRecord), bufferOffset(offsetof(SlotRecord, owner)));
    for (const GLuint attribute : {0, 1}) {
        gl.EnableVertexAttribArray(attribute);
        gl.VertexAttribDivisor(attribute, 1);
    }

    gl.BindBuffer(GL_ARRAY_BUFFER, runBuffer_.name());
    for (const gl::VertexArray* array : {&blockArray_, &runArray_}) {
        gl.BindVertexArray(array->name());
        gl.VertexAttribIPointer(0, 4, GL_INT, sizeof(Rect), nullptr);
        gl.EnableVertexAttribArray(0);
        gl.VertexAttribDivisor(0, 1);
    }
    constexpr std::array<std::uint16_t, 6> quad{0, 1, 2, 2, 1, 3};
    std::array<std::uint16_t, indicesInRun> indices{};
    for (int i = 0; i < indicesInRun; ++i) indices[i] = static_cast<std::uint16_t>(i / 6 * 4 + quad[i % 6]);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, tileIndices_.name());
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices.data(), GL_STATIC_DRAW);

    const Rect slots = slotGrid(capacity);
    for (gl::Target& rails : rails_) rails.bind(gl, slots.right, slots.top, railFormat);
    // The rail samples it even before anyone has been on screen.
    tally_.bind(gl, 1, 1, tallyFormat);
}

void Pipeline::prepare(const Frame& frame, Features features) {
    // Whether a framebuffer's depth is multisampled shows only when it is first copied.
    if (frame.depth == 0) programs_.get(Stage::Survey, features | Multisampled);
    for (const Stage stage : {Stage::Wipe, Stage::Survey, Stage::Summary, Stage::Count, Stage::Rail, Stage::Spread}) {
        programs_.get(stage, features);
    }
    forEachComposite(features, [&](Features with) { programs_.get(Stage::Composite, with); });
}

// Giving the whole store anew lets the driver keep the old one for the frame in flight, without waiting.
void Pipeline::upload(const gl::Buffer& buffer, GLenum target, const void* data, std::size_t bytes) const {
    gl_.BindBuffer(target, buffer.name());
    gl_.BufferData(target, static_cast<GLsizeiptr>(bytes), data, GL_STREAM_DRAW);
}

void Pipeline::uploadConstants(const Plan& plan) const {
    upload(frameBlock_, GL_UNIFORM_BUFFER, &plan.constants, sizeof plan.constants);
    upload(slotBlock_, GL_UNIFORM_BUFFER, plan.slotEntries.data(), std::span(plan.slotEntries).size_bytes());
    upload(slotBuffer_, GL_ARRAY_BUFFER, plan.slots.data(), std::span(plan.slots).size_bytes());
    gl_.BindBufferBase(GL_UNIFORM_BUFFER, FrameBinding, frameBlock_.name());
    gl_.BindBufferBase(GL_UNIFORM_BUFFER, SlotBinding, slotBlock_.name());
}

void Pipeline::bindTexture(TextureUnit unit, GLuint texture) const {
    gl_.ActiveTexture(GL_TEXTURE0 + unit);
    gl_.BindTexture(GL_TEXTURE_2D, texture);
    gl_.BindSampler(unit, nearest_.name());
}

void Pipeline::unbindSamplers() const {
    for (int unit = 0; unit < gl::guardedTextureUnits; ++unit) gl_.BindSampler(unit, 0);
}

void Pipeline::pointAtRuns(std::size_t first) const {
    gl_.BindVertexArray(runArray_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, runBuffer_.name());
    gl_.VertexAttribIPointer(0, 4, GL_INT, sizeof(Rect), bufferOffset(first * sizeof(Rect)));
}

void Pipeline::drawBlocks(Stage stage, Features features, const Plan& plan, const gl::Target& target,
                          Rect texelsInTile) {
    const Programs::Variant& variant = programs_.get(stage, features);
    variant.program.use();
    gl_.Uniform2f(variant.toClip, 2.0F * texelsInTile.right / target.width(),
                  2.0F * texelsInTile.top / target.height());
    gl_.BindVertexArray(blockArray_.name());
    gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(plan.blocks));
}

void Pipeline::drawSlots(Stage stage, Features features, const Plan& plan, const gl::Target& target) {
    const Programs::Variant& variant = programs_.get(stage, features);
    variant.program.use();
    gl_.Uniform2f(variant.toClip, 2.0F / target.width(), 2.0F / target.height());
    gl_.BindVertexArray(slotArray_.name());
    gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(plan.slots.size()));
}

void Pipeline::beginMask(const Frame& frame, const Plan& plan) {
    const gl::GeometrySwitches hostSwitches(gl_);
    hostSwitches.turnOff();
    gl::resetRasterState(gl_);
    setClipRange(gl_, frame);
    upload(runBuffer_, GL_ARRAY_BUFFER, plan.runs.data(), std::span(plan.runs).size_bytes());
    streamedBytes_ = std::span(plan.runs).size_bytes() + std::span(plan.slots).size_bytes();

    const Rect whole = Rect{0, 0, frame.viewport.width, frame.viewport.height}.toTiles().toPixels();
    mask_.bind(gl_, whole.right, whole.top, maskFormat, twinDepthFormat);
    gl_.Enable(GL_DEPTH_TEST);
    wipe(plan, frame.depthConvention.reversed ? 0 : 1);

    gl::setDepthRange(gl_, 0, 1);
    gl_.DepthFunc(frame.depthConvention.reversed ? GL_GEQUAL : GL_LEQUAL);
    gl_.Viewport(0, 0, frame.viewport.width, frame.viewport.height);
    scissorTo(gl_, pixelsOf(plan.reach, frame));
    // A twin that sets up its attributes without a vertex array of its own must not spoil ours.
    gl_.BindVertexArray(0);
    hostSwitches.turnBackOn();
}

// A scissored clear measures slower than this draw, even for one character.
void Pipeline::wipe(const Plan& plan, float farthest) {
    gl_.DepthFunc(GL_ALWAYS);
    gl::setDepthRange(gl_, farthest, farthest);
    gl::setColorWrites(gl_, false);
    drawBlocks(Stage::Wipe, 0, plan, mask_, tileOfPixels);
    gl::setColorWrites(gl_, true);
}

void Pipeline::finish(const Frame& frame, Plan& plan, Features features) {
    gl::GeometrySwitches(gl_).turnOff();
    gl::resetRasterState(gl_);
    survey(frame, plan, features);
    tally(plan);
    stepRails(plan, features);
    if (plan.constants.strength == 0 && (features & Debug) == 0) return;
    spread(plan, features);
    composite(frame, plan, features);
}

void Pipeline::stepRailsOnly(const Frame& frame, const Plan& plan, Features features) {
    gl::GeometrySwitches(gl_).turnOff();
    gl::resetRasterState(gl_);
    setClipRange(gl_, frame);
    uploadConstants(plan);
    stepRails(plan, features);
}

void Pipeline::survey(const Frame& frame, Plan& plan, Features features) {
    const SceneDepth scene = host_.depth(frame, pixelsOf(plan.reach, frame));
    const Rect grid = Rect{0, 0, frame.viewport.width, frame.viewport.height}.toTiles();
    plan.constants.depthStep = scene.step;
    plan.constants.tallyRow = grid.top;
    uploadConstants(plan);

    bindTexture(MaskUnit, mask_.color());
    bindTexture(TwinDepthUnit, mask_.depth());
    bindTexture(HostUnit, scene.texture);
    words_.bind(gl_, grid.right, grid.top * tileSize, wordFormat);
    drawBlocks(Stage::Survey, features | (scene.multisampled ? Multisampled : Features{}), plan, words_, tileOfWords);
    bindTexture(WordsUnit, words_.color());
}

// The summaries and the partial counts share a texture, to save a change of framebuffer.
void Pipeline::tally(const Plan& plan) {
    const Rect counts = slotGrid(capacity_).toPixels();
    tally_.bind(gl_, std::max(tilesFor(plan.constants.size[0]), counts.right), plan.constants.tallyRow + counts.top,
                tallyFormat);
    constexpr std::array<GLuint, 4> nothing{};
    if (plan.blocks > 1) {  // Searches pass over the tiles between blocks.
        scissorTo(gl_, plan.reach.bounds());
        gl_.ClearBufferuiv(GL_COLOR, 0, nothing.data());
        gl_.Disable(GL_SCISSOR_TEST);
    }
    drawSlots(Stage::Count, 0, plan, tally_);
    drawBlocks(Stage::Summary, 0, plan, tally_, tileOfTiles);
}

void Pipeline::stepRails(const Plan& plan, Features features) {
    bindTexture(TallyUnit, tally_.color());
    bindTexture(RailsUnit, rails_[0].color());
    std::swap(rails_[0], rails_[1]);
    if (plan.anyoneOnScreen()) {
        bindWithRoomForSpread(rails_[0]);
    } else {
        rails_[0].bind(gl_);
    }
    drawSlots(Stage::Rail, features, plan, rails_[0]);
}

void Pipeline::bindWithRoomForSpread(gl::Target& rails) {
    const Rect slots = slotGrid(capacity_);
    rails.bind(gl_, std::max(words_.width(), slots.right), slots.top + words_.height(), railFormat);
}

// A change of framebuffer is the dearest part of a small frame. With one character selected the spread need not read
// the new rails, so it shares their target. Otherwise it overwrites the old ones'.
void Pipeline::spread(const Plan& plan, Features features) {
    const bool lone = plan.constants.loneOwner != 0;
    if (!lone) {
        bindTexture(RailsUnit, rails_[0].color());
        bindWithRoomForSpread(rails_[1]);
    }
    gl_.Viewport(0, slotGrid(capacity_).top, words_.width(), words_.height());
    drawBlocks(Stage::Spread, features, plan, words_, tileOfWords);
    if (lone) bindTexture(RailsUnit, rails_[0].color());
    bindTexture(SpreadUnit, rails_[lone ? 0 : 1].color());
}

void Pipeline::composite(const Frame& frame, const Plan& plan, Features features) {
    const bool gamma = (features & Gamma) != 0;
    if (gamma) bindTexture(HostUnit, host_.color(frame, pixelsOf(plan.reach, frame)));
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, frame.color);
    const FirstDrawBufferOnly firstOnly(gl_, frame.color);
    gl_.Viewport(frame.viewport.x, frame.viewport.y, frame.viewport.width, frame.viewport.height);
    if (!gl_.isEs() && !gamma) gl_.Enable(GL_FRAMEBUFFER_SRGB);
    gl::setBlend(gl_, !gamma);
    pointAtRuns(plan.blocks);

    constexpr std::array<GLint, 4> tint{GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE};
    constexpr std::array<GLint, 4> over{GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
    forEachComposite(features, [&](Features with) {
        programs_.get(Stage::Composite, with).program.use();
        gl::setBlendFunction(gl_, (with & MultiplyOnly) != 0 ? tint : over);
        gl_.DrawElementsInstanced(GL_TRIANGLES, indicesInRun, GL_UNSIGNED_SHORT, nullptr,
                                  static_cast<GLsizei>(plan.runs.size() - plan.blocks));
    });
}

std::vector<std::array<std::uint32_t, 4>> Pipeline::readRails(int slots) const {
    const Rect grid = slotGrid(slots);
    std::vector<std::array<std::uint32_t, 4>> texels(static_cast<std::size_t>(grid.right) * grid.top);
    const gl::PlainReads plainReads(gl_, rails_[0].framebuffer());
    gl_.ReadPixels(0, 0, grid.right, grid.top, railFormat.layout, railFormat.type, texels.data());
    return texels;
}

std::size_t Pipeline::bytes() const {
    return mask_.bytes() + words_.bytes() + tally_.bytes() + rails_[0].bytes() + rails_[1].bytes() + host_.bytes() +
           sizeof(FrameConstants) + capacity_ * sizeof(std::uint32_t) + streamedBytes_;
}

}  // namespace scrim::silhouette
