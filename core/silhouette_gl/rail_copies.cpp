#include "silhouette_gl/rail_copies.hpp"

#include "gl/state_guard.hpp"

namespace scrim::silhouette {
namespace {

std::size_t texelsFor(int slots) {
    return static_cast<std::size_t>(railGrid(slots).right) * railGrid(slots).top;
}

void readTexels(const gl::Api& gl, int slots, void* destination) {
    gl.ReadPixels(0, 0, railGrid(slots).right, railGrid(slots).top, GL_RGBA_INTEGER, GL_UNSIGNED_INT, destination);
}

void dropTints(std::vector<RailRecord>& texels, int slots) {
    for (int slot = slotsInRow; slot < slots; ++slot) texels[slot] = texels[slot + slot / slotsInRow * slotsInRow];
    texels.resize(slots);
}

}  // namespace

std::vector<RailRecord> readRailsOf(const gl::Api& gl, GLuint framebuffer, int slots) {
    std::vector<RailRecord> texels(texelsFor(slots));
    const gl::PlainReads plainReads(gl, framebuffer);
    readTexels(gl, slots, texels.data());
    dropTints(texels, slots);
    return texels;
}

RailCopies::~RailCopies() {
    for (const Copy& copy : copies_) {
        if (copy.fence && !gl_.abandoned()) gl_.DeleteSync(copy.fence);
    }
}

void RailCopies::start(const Plan& plan, GLuint framebuffer) {
    Copy& copy = copies_[plan.number % copies_.size()];
    const gl::PlainReads plainReads(gl_, framebuffer);
    if (!copy.buffer) copy.buffer = gl::Buffer(gl_);
    gl_.BindBuffer(GL_PIXEL_PACK_BUFFER, copy.buffer.name());
    const std::size_t texels = texelsFor(plan.rounds.back().constants.capacity);
    if (copy.room < texels * sizeof(RailRecord)) {
        copy.room = texels * sizeof(RailRecord);
        gl_.BufferData(GL_PIXEL_PACK_BUFFER, static_cast<GLsizeiptr>(copy.room), nullptr, GL_STREAM_READ);
        records_.reserve(texels);
    }
    readTexels(gl_, plan.slotsInUse, nullptr);
    if (copy.fence) gl_.DeleteSync(copy.fence);
    copy.fence = gl_.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    copy.frame = plan.number;
    copy.slots = plan.slotsInUse;
}

bool RailCopies::hasArrived(const Copy& copy) const {
    GLint status = GL_UNSIGNALED;
    gl_.GetSynciv(copy.fence, GL_SYNC_STATUS, 1, nullptr, &status);
    return status == GL_SIGNALED;
}

// The oldest is taken even if it is still on its way. That holds back only a host that has run further ahead of the GPU
// than a swap would let it, and leaves the GPU three frames to get on with.
Backend::ArrivedRails RailCopies::take(std::uint64_t latestFrame) {
    for (std::uint64_t frame = latestFrame; frame > taken_ && frame + delay >= latestFrame; --frame) {
        const Copy& copy = copies_[frame % copies_.size()];
        if (copy.frame != frame || (frame + delay > latestFrame && !hasArrived(copy))) continue;
        records_.resize(texelsFor(copy.slots));
        if (!gl_.readBuffer(copy.buffer.name(), std::as_writable_bytes(std::span(records_)))) break;
        dropTints(records_, copy.slots);
        taken_ = frame;
        return {frame, records_};
    }
    return {};
}

}  // namespace scrim::silhouette
