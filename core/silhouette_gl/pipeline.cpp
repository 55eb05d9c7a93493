#include "silhouette_gl/pipeline.hpp"

#include <cstddef>
#include <utility>

#include "silhouette_gl/rail_copies.hpp"

namespace scrim::silhouette {
namespace {

constexpr gl::Format maskFormat{GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4};
constexpr gl::Format wordFormat{GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, 8};
constexpr gl::Format tallyFormat{GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, 8};
constexpr gl::Format railFormat{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};

/// A tile, in the targets that hold a texel for each pixel, each word and each tile.
constexpr Rect tileOfPixels{0, 0, tileSize, tileSize}, tileOfWords{0, 0, 4, 4}, tileOfTiles{0, 0, 1, 1};

/// The paint draws this many tiles in one instance: their 32 vertices fill a warp.
constexpr int tilesInRun = 8;
constexpr int indicesInRun = 6 * tilesInRun;

const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);
}

Rect tilesOf(const Round& round) {
    return Rect{0, 0, round.constants.size[0], round.constants.size[1]}.toTiles();
}

/// The texels that the smoothing may read past the spread's sides and top. As spreadOrigin().
constexpr int spreadMargin = 8;

/// Above the rails, at a multiple of 8 so that no tile straddles the GPU's groups of fragments. As spreadOrigin().
int spreadRow(const Round& round) {
    return (railGrid(round.constants.capacity).top + 7) / 8 * 8;
}

void scissorTo(const gl::Api& gl, const Rect& area) {
    gl.Enable(GL_SCISSOR_TEST);
    gl.Scissor(area.left, area.bottom, area.width(), area.height());
}

/// The frame's own, even where no twin needs it: an unguarded host sets it once and expects it to stay.
void setClipRange(const gl::Api& gl, const Plan& plan) {
    if (!gl.ClipControl) return;
    gl.ClipControl(GL_LOWER_LEFT, plan.depthConvention.zeroToOne ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
}

}  // namespace

Pipeline::Pipeline(const gl::Api& gl)
    : gl_(gl),
      programs_(gl),
      host_(gl),
      nearest_(gl),
      runBuffer_(gl),
      slotBuffer_(gl),
      tileIndices_(gl),
      frameBlock_(gl),
      slotBlock_(gl),
      blockArray_(gl),
      runArray_(gl),
      slotArray_(gl),
      slotEntries_(maxCapacity) {
    // A sampler of ours overrides the filtering and comparison of the host's depth texture without touching it.
    gl.SamplerParameteri(nearest_.name(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.SamplerParameteri(nearest_.name(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);

    gl.BindVertexArray(slotArray_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, slotBuffer_.name());
    gl.VertexAttribIPointer(0, 4, GL_INT, sizeof(SlotRecord), nullptr);
    gl.VertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(SlotRecord), bufferOffset(offsetof(SlotRecord, tint)));
    gl.VertexAttribIPointer(2, 3, GL_UNSIGNED_INT, sizeof(SlotRecord), bufferOffset(offsetof(SlotRecord, owner)));
    for (const GLuint attribute : {0, 1, 2}) {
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

    upload(slotBlock_, GL_UNIFORM_BUFFER, std::as_bytes(std::span(slotEntries_)));
    // The rail samples these even before anything has been drawn to them.
    rails_[0].bind(gl, 1, 1, railFormat);
    tally_.bind(gl, 1, 1, tallyFormat);
}

// Giving the whole store anew lets the driver keep the old one for the frame in flight, without waiting.
void Pipeline::upload(const gl::Buffer& buffer, GLenum target, std::span<const std::byte> data) const {
    gl_.BindBuffer(target, buffer.name());
    gl_.BufferData(target, static_cast<GLsizeiptr>(data.size()), data.data(), GL_STREAM_DRAW);
}

void Pipeline::uploadConstants(const Plan& plan, const Round& round) {
    upload(frameBlock_, GL_UNIFORM_BUFFER, std::as_bytes(std::span(&round.constants, 1)));
    if (!std::equal(plan.slotEntries.begin(), plan.slotEntries.end(), slotEntries_.begin())) {
        std::copy(plan.slotEntries.begin(), plan.slotEntries.end(), slotEntries_.begin());
        upload(slotBlock_, GL_UNIFORM_BUFFER, std::as_bytes(std::span(slotEntries_)));
    }
    upload(slotBuffer_, GL_ARRAY_BUFFER, std::as_bytes(std::span(round.slots)));
    gl_.BindBufferBase(GL_UNIFORM_BUFFER, FrameBinding, frameBlock_.name());
    gl_.BindBufferBase(GL_UNIFORM_BUFFER, SlotBinding, slotBlock_.name());
}

void Pipeline::uploadTiles(const Round& round) {
    const Rect grid = tilesOf(round);
    runs_.clear();
    runs_.reserve(2 * TileSet::mostRuns(grid.right, grid.top));
    round.reach.appendBlocks(runs_);
    blocks_ = runs_.size();
    round.reach.appendRuns(runs_, tilesInRun);
    upload(runBuffer_, GL_ARRAY_BUFFER, std::as_bytes(std::span(runs_)));
}

void Pipeline::bindTexture(TextureUnit unit, GLuint texture) const {
    gl_.ActiveTexture(GL_TEXTURE0 + unit);
    gl_.BindTexture(GL_TEXTURE_2D, texture);
    gl_.BindSampler(unit, nearest_.name());
}

void Pipeline::unbindSamplers() const {
    for (int unit = 0; unit < gl::guardedTextureUnits; ++unit) gl_.BindSampler(unit, 0);
}

void Pipeline::drawBlocks(const Programs::Variant& variant, const gl::Target& target, Rect texelsInTile) const {
    variant.program.use();
    gl_.Uniform2f(variant.toClip, 2.0F * texelsInTile.right / target.width(),
                  2.0F * texelsInTile.top / target.height());
    gl_.BindVertexArray(blockArray_.name());
    gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(blocks_));
}

void Pipeline::drawSlots(const Step& step, const Round& round, const gl::Target& target) {
    const Programs::Variant& variant = programs_.get(step);
    variant.program.use();
    gl_.Uniform2f(variant.toClip, 2.0F / target.width(), 2.0F / target.height());
    gl_.BindVertexArray(slotArray_.name());
    gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(round.slots.size()));
}

void Pipeline::beginTwins(const Plan& plan, const Round& round) {
    const gl::GeometrySwitches hostSwitches(gl_);
    hostSwitches.turnOff();
    gl::resetRasterState(gl_);
    setClipRange(gl_, plan);
    uploadTiles(round);

    const Rect whole = tilesOf(round).toPixels();
    mask_.bind(gl_, whole.right, whole.top, maskFormat, gl::formats::floatDepth);
    gl_.Enable(GL_DEPTH_TEST);
    wipe(plan.depthConvention.reversed ? 0 : 1);

    gl::setDepthRange(gl_, 0, 1);
    gl_.DepthFunc(plan.depthConvention.reversed ? GL_GEQUAL : GL_LEQUAL);
    gl_.Viewport(0, 0, plan.viewport.width, plan.viewport.height);
    scissorTo(gl_, round.pixels());
    // A twin that sets up its attributes without a vertex array of its own must not spoil ours.
    gl_.BindVertexArray(0);
    hostSwitches.turnBackOn();
}

// A scissored clear measures slower than this draw, even for one character.
void Pipeline::wipe(float farthest) {
    gl_.DepthFunc(GL_ALWAYS);
    gl::setDepthRange(gl_, farthest, farthest);
    gl::setColorWrites(gl_, false);
    drawBlocks(programs_.wipe(), mask_, tileOfPixels);
    gl::setColorWrites(gl_, true);
}

void Pipeline::execute(const Plan& plan, const Round& round) {
    gl::GeometrySwitches(gl_).turnOff();
    gl::resetRasterState(gl_);
    if (round.reach.empty()) setClipRange(gl_, plan);
    uploadConstants(plan, round);
    for (const Step& step : round.schedule) {
        switch (step.kind) {
            case Step::Kind::Survey:
                survey(step, plan, round);
                break;
            case Step::Kind::Count:
                count(step, round);
                break;
            case Step::Kind::Summary:
                drawBlocks(programs_.get(step), tally_, tileOfTiles);
                break;
            case Step::Kind::Rail:
                stepRails(step, round);
                break;
            case Step::Kind::Spread:
                spread(step, round);
                break;
            case Step::Kind::Smooth:
                smooth(step, round);
                break;
            case Step::Kind::Paint:
            case Step::Kind::Search:
                return paint({&step, round.schedule.end()}, plan, round);
        }
    }
}

void Pipeline::survey(const Step& step, const Plan& plan, const Round& round) {
    bindTexture(HostUnit, host_.depth(plan, round));
    bindTexture(MaskUnit, mask_.color());
    bindTexture(TwinDepthUnit, mask_.depth());
    words_.bind(gl_, tilesOf(round).right * tileOfWords.right, tilesOf(round).top * tileOfWords.top, wordFormat);
    drawBlocks(programs_.get(step), words_, tileOfWords);
    bindTexture(WordsUnit, words_.color());
}

// The partial counts and the summaries, which come next, share a texture to save a change of framebuffer.
void Pipeline::count(const Step& step, const Round& round) {
    const Rect counts = slotGrid(round.constants.capacity).toPixels(), tiles = tilesOf(round);
    tally_.bind(gl_, std::max(tiles.right, counts.right), tiles.top + counts.top, tallyFormat);
    constexpr std::array<GLuint, 4> nothing{};
    if (blocks_ > 1) {  // Searches pass over the tiles between blocks.
        scissorTo(gl_, round.reach.bounds());
        gl_.ClearBufferuiv(GL_COLOR, 0, nothing.data());
        gl_.Disable(GL_SCISSOR_TEST);
    }
    drawSlots(step, round, tally_);
}

void Pipeline::stepRails(const Step& step, const Round& round) {
    bindTexture(TallyUnit, tally_.color());
    bindTexture(RailsUnit, rails_[0].color());
    bindWithRoomForSpread(rails_[1], round);
    std::swap(rails_[0], rails_[1]);
    drawSlots(step, round, rails_[0]);
}

void Pipeline::bindWithRoomForSpread(gl::Target& rails, const Round& round) {
    // The words have no storage until someone is on screen, and then maybe more than the frame needs.
    const int width = std::min(words_.width(), tilesOf(round).right * tileOfWords.right) + 2 * spreadMargin;
    const int height = std::min(words_.height(), tilesOf(round).top * tileOfWords.top) + spreadMargin;
    rails.bind(gl_, std::max(width, railGrid(round.constants.capacity).right), spreadRow(round) + height, railFormat);
}

// A change of framebuffer is the dearest part of a small frame. With one character on screen the spread need not read
// the new rails, so it shares their target. Otherwise it overwrites the old ones'.
void Pipeline::spread(const Step& step, const Round& round) {
    const bool lone = round.constants.loneOwner != 0;
    if (!lone) {
        bindTexture(RailsUnit, rails_[0].color());
        bindWithRoomForSpread(rails_[1], round);
    }
    gl_.Viewport(spreadMargin, spreadRow(round), words_.width(), words_.height());
    drawBlocks(programs_.get(step), words_, tileOfWords);
    if (lone) bindTexture(RailsUnit, rails_[0].color());
    bindTexture(SpreadUnit, rails_[lone ? 0 : 1].color());
}

// The edges go to the texture of rails that the spread is not in, so the paint needs no further unit.
void Pipeline::smooth(const Step& step, const Round& round) {
    const bool lone = round.constants.loneOwner != 0;
    bindWithRoomForSpread(rails_[lone ? 1 : 0], round);
    gl_.Viewport(spreadMargin, spreadRow(round), words_.width(), words_.height());
    drawBlocks(programs_.get(step), words_, tileOfWords);
    if (lone) bindTexture(SpreadUnit, rails_[1].color());
}

void Pipeline::paint(std::span<const Step> steps, const Plan& plan, const Round& round) {
    const bool blends = steps.front().blend() != Step::Blend::None;
    if (!blends) bindTexture(HostUnit, host_.color(plan, round));
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, host_.framebuffer());
    const gl::FirstDrawBufferOnly firstOnly(gl_, host_.framebuffer());
    gl_.Viewport(plan.viewport.x, plan.viewport.y, plan.viewport.width, plan.viewport.height);
    if (!gl_.isEs() && blends) gl_.Enable(GL_FRAMEBUFFER_SRGB);
    gl::setBlend(gl_, blends);
    gl_.BindVertexArray(runArray_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, runBuffer_.name());
    gl_.VertexAttribIPointer(0, 4, GL_INT, sizeof(Rect), bufferOffset(blocks_ * sizeof(Rect)));

    constexpr std::array<GLint, 4> multiply{GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE};
    constexpr std::array<GLint, 4> over{GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
    for (const Step& step : steps) {
        const Programs::Variant& variant = programs_.get(step);
        variant.program.use();
        if ((step.features & Smooth) != 0) {
            const bool lone = round.constants.loneOwner != 0;
            gl_.Uniform1i(variant.spread, lone ? RailsUnit : SpreadUnit);
            gl_.Uniform1i(variant.edges, lone ? SpreadUnit : RailsUnit);
        }
        gl::setBlendFunction(gl_, step.blend() == Step::Blend::Multiply ? multiply : over);
        gl_.DrawElementsInstanced(GL_TRIANGLES, indicesInRun, GL_UNSIGNED_SHORT, nullptr,
                                  static_cast<GLsizei>(runs_.size() - blocks_));
    }
}

std::size_t Pipeline::bytes() const {
    return mask_.bytes() + words_.bytes() + tally_.bytes() + rails_[0].bytes() + rails_[1].bytes() + host_.bytes() +
           sizeof(FrameConstants) + std::span(slotEntries_).size_bytes() + std::span(runs_).size_bytes();
}

}  // namespace scrim::silhouette
