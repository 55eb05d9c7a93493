#include "editor/session/picture.hpp"

#include <array>
#include <cstdint>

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

    gl.BindTexture(GL_TEXTURE_2D, texture_.name());
    if (size != size_) gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    size_ = size;
    ++pictureCopies;
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, willShrink ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnification);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);

    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    gl.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, size.x, size.y);
    gl.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    if (willShrink) gl.GenerateMipmap(GL_TEXTURE_2D);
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
