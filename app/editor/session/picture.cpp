#include "editor/session/picture.hpp"

#include <array>
#include <cstdint>
#include <glm/common.hpp>

#include "gl/target.hpp"

namespace scrim::editor {

namespace {
std::size_t pictureCopies = 0;
}

std::size_t Picture::copiesMade() {
    return pictureCopies;
}

Picture::Picture(const gl::Api& gl) : gl_(&gl), texture_(gl), framebuffer_(gl) {}

void Picture::copyFrom(unsigned texture, bool willShrink) {
    const gl::Api& gl = *gl_;
    glm::ivec2 size{0};
    GLint magnification = GL_LINEAR;  // Pixel art asks for GL_NEAREST.
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &size.x);
    gl.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &size.y);
    gl.GetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, &magnification);

    renew(size, willShrink, magnification);
    // A blit, since the first CopyTexSubImage2D takes NVIDIA's driver a fifth of a second.
    const gl::Framebuffer source(gl);
    attach(GL_READ_FRAMEBUFFER, source, texture);
    attach(GL_DRAW_FRAMEBUFFER, framebuffer_, texture_.name());
    gl.BlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    if (willShrink) gl.GenerateMipmap(GL_TEXTURE_2D);
}

void Picture::upload(const model::Image& image) {
    // What is small enough to be enlarged is most likely pixel art.
    constexpr int largestArt = 400;
    renew({image.width, image.height}, true,
          std::max(image.width, image.height) <= largestArt ? GL_NEAREST : GL_LINEAR);
    for (int row = 0; row < image.height; ++row) {
        gl_->TexSubImage2D(GL_TEXTURE_2D, 0, 0, image.height - 1 - row, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                           &image.pixels[std::size_t{4} * row * image.width]);
    }
    gl_->GenerateMipmap(GL_TEXTURE_2D);
    attach(GL_READ_FRAMEBUFFER, framebuffer_, texture_.name());
    gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

void Picture::renew(glm::ivec2 size, bool willShrink, GLint magnification) {
    const gl::Api& gl = *gl_;
    gl.BindTexture(GL_TEXTURE_2D, texture_.name());
    if (size != size_) gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    size_ = size;
    histogram_.reset();
    ++pictureCopies;
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, willShrink ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnification);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Picture::attach(GLenum binding, const gl::Framebuffer& framebuffer, unsigned texture) const {
    gl_->BindFramebuffer(binding, framebuffer.name());
    gl_->FramebufferTexture2D(binding, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

glm::ivec2 Picture::pixelAt(glm::vec2 share) const {
    return glm::max(glm::min(glm::ivec2(share * glm::vec2(size_)), size_ - 1), 0);
}

const Histogram& Picture::histogram() const {
    if (histogram_) return *histogram_;
    if (empty()) return histogram_.emplace(model::Image{});
    // Single pixels, since a mean of several would pull every tone toward the middle.
    const glm::ivec2 grid = glm::min(size_, {251, 157});
    model::Image samples{grid.x, grid.y, std::vector<std::uint8_t>(std::size_t{4} * grid.x * grid.y)};
    gl::Target target;
    target.resize(*gl_, grid.x, grid.y, gl::formats::bytes);
    gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    gl_->BlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, grid.x, grid.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, target.framebuffer());
    gl_->ReadPixels(0, 0, grid.x, grid.y, GL_RGBA, GL_UNSIGNED_BYTE, samples.pixels.data());
    gl_->BindFramebuffer(GL_FRAMEBUFFER, 0);
    return histogram_.emplace(samples);
}

std::vector<Color> Picture::read(glm::ivec2 centre, int reach) const {
    const int side = 2 * reach + 1;
    std::vector<std::array<std::uint8_t, 4>> bottomUp(static_cast<std::size_t>(side) * side);
    const glm::ivec2 corner(centre.x - reach, size_.y - 1 - centre.y - reach);
    if (!empty()) {
        gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
        gl_->ReadPixels(corner.x, corner.y, side, side, GL_RGBA, GL_UNSIGNED_BYTE, bottomUp.data());
        gl_->BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    }
    std::vector<Color> pixels;
    for (int row = side - 1; row >= 0; --row) {
        for (int column = 0; column < side; ++column) {
            const glm::ivec2 at = corner + glm::ivec2(column, row);
            const auto& bytes = bottomUp[row * side + column];
            const bool inside = at.x >= 0 && at.y >= 0 && at.x < size_.x && at.y < size_.y;
            pixels.push_back(inside ? Color{bytes[0], bytes[1], bytes[2]} : Color{});
        }
    }
    return pixels;
}

}  // namespace scrim::editor
