#include "capture/webp_frame.hpp"

#include <webp/encode.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <memory>
#include <new>
#include <stdexcept>
#include <vector>

namespace scrim::capture {
namespace {

/// A frame replaces squares of this many pixels a side.
constexpr int blockSide = 8;
/// The lossy coder mixes colours over this many pixels. A block that near to a change would keep a trace of what has
/// gone.
constexpr int seepage = 4;

/// Which blocks of a picture differ by more than `tolerance` from what is shown.
class Changes {
public:
    Changes(const model::Image& picture, const model::Image& shown, int tolerance)
        : grid_((glm::ivec2(picture.width, picture.height) + blockSide - 1) / blockSide),
          changed_(static_cast<std::size_t>(grid_.x) * grid_.y, false),
          low_(grid_) {
        const auto isNear = [tolerance](int one, int other) { return std::abs(one - other) <= tolerance; };
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; x += seepage) {
                const std::size_t at = (static_cast<std::size_t>(y) * picture.width + x) * 4;
                const std::size_t bytes = std::size_t{4} * std::min(seepage, picture.width - x);
                const std::uint8_t* now = &picture.pixels[at];
                if (!shown.pixels.empty() && std::equal(now, now + bytes, &shown.pixels[at], isNear)) continue;
                for (const glm::ivec2 way :
                     {glm::ivec2(-1, -1), glm::ivec2(1, -1), glm::ivec2(-1, 1), glm::ivec2(1, 1)})
                    mark(glm::clamp((glm::ivec2(x, y) + way * seepage) / blockSide, glm::ivec2(0), grid_ - 1));
            }
        }
        if (count_ == 0) mark({0, 0});  // A frame cannot be empty.
    }

    bool has(glm::ivec2 block) const {
        return block.x >= 0 && block.y >= 0 && block.x < grid_.x && block.y < grid_.y &&
               changed_[block.y * grid_.x + block.x];
    }
    bool touches(glm::ivec2 block) const {
        for (int index = 0; index < 9; ++index) {
            if (has(block + glm::ivec2(index % 3 - 1, index / 3 - 1))) return true;
        }
        return false;
    }
    /// The box round them, in blocks.
    glm::ivec2 low() const { return low_; }
    glm::ivec2 end() const { return end_; }
    /// Then leaving the rest out saves less than a mask costs.
    bool fillMostOfBox() const { return 4 * count_ > 3 * (end_.x - low_.x) * (end_.y - low_.y); }

private:
    void mark(glm::ivec2 block) {
        if (has(block)) return;
        changed_[block.y * grid_.x + block.x] = true;
        ++count_;
        low_ = glm::min(low_, block);
        end_ = glm::max(end_, block + 1);
    }

    glm::ivec2 grid_;
    std::vector<bool> changed_;
    glm::ivec2 low_;
    glm::ivec2 end_{0};
    int count_ = 0;
};

/// The box of the changes. If it is `masked`, what has not changed is clear: in its own colour beside a change, since
/// that colour seeps in, and farther off in one that costs nothing.
model::Image cutOut(const model::Image& picture, const Changes& changes, bool masked) {
    const glm::ivec2 corner = changes.low() * blockSide;
    const glm::ivec2 size = glm::min(changes.end() * blockSide, {picture.width, picture.height}) - corner;
    model::Image part{size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; x += blockSide) {
            const glm::ivec2 from = corner + glm::ivec2(x, y);
            if (masked && !changes.touches(from / blockSide)) continue;
            const int bytes = 4 * std::min(blockSide, size.x - x);
            std::uint8_t* row = &part.pixels[(static_cast<std::size_t>(y) * size.x + x) * 4];
            std::memcpy(row, &picture.pixels[(static_cast<std::size_t>(from.y) * picture.width + from.x) * 4], bytes);
            const bool opaque = !masked || changes.has(from / blockSide);
            for (int alpha = 3; alpha < bytes; alpha += 4) row[alpha] = opaque ? 255 : 0;
        }
    }
    return part;
}

/// A still WebP's chunks of pixels, without its header.
std::string encodePixels(const model::Image& image, Compression compression) {
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        throw std::runtime_error("libwebp is of another version.");
    const std::unique_ptr<WebPPicture, decltype(&WebPPictureFree)> owner(&picture, WebPPictureFree);
    config.lossless = compression == Compression::Lossless;
    config.use_sharp_yuv = picture.use_argb = 1;  // Or a thin outline would lose much of its colour.
    config.quality = config.lossless ? 25 : 90;   // For the lossless coder it is effort.
    config.method = 2;
    config.exact = !config.lossless;
    config.alpha_filtering = 0;
    // Blocks keep their colours from one frame to the next only if each is coded alike, whatever else is in the frame.
    config.segments = 1;
    config.sns_strength = 0;

    std::string file;
    picture.width = image.width;
    picture.height = image.height;
    picture.custom_ptr = &file;
    picture.writer = [](const std::uint8_t* bytes, std::size_t count, const WebPPicture* written) noexcept {
        try {
            static_cast<std::string*>(written->custom_ptr)->append(reinterpret_cast<const char*>(bytes), count);
            return 1;
        } catch (const std::bad_alloc&) {
            return 0;
        }
    };
    if (!WebPPictureImportRGBA(&picture, image.pixels.data(), image.width * 4) || !WebPEncode(&config, &picture)) {
        if (picture.error_code == VP8_ENC_ERROR_PARTITION0_OVERFLOW) return encodePixels(image, Compression::Lossless);
        throw std::bad_alloc();
    }
    constexpr std::size_t riffHeader = 12;
    constexpr std::size_t extendedHeader = 18;
    return file.substr(riffHeader + (file.compare(riffHeader, 4, "VP8X") == 0 ? extendedHeader : 0));
}

}  // namespace

Patch takePatch(const model::Image& picture, model::Image& shown, Compression compression) {
    const Changes changes(picture, shown, compression == Compression::Lossy ? 1 : 0);
    const bool masked = !changes.fillMostOfBox();
    Patch patch{changes.low() * blockSide, cutOut(picture, changes, masked), masked};
    if (shown.pixels.empty()) shown = picture;
    const std::uint8_t* pixel = patch.pixels.pixels.data();
    for (std::size_t y = patch.corner.y; y < static_cast<std::size_t>(patch.corner.y) + patch.pixels.height; ++y) {
        for (int x = patch.corner.x; x < patch.corner.x + patch.pixels.width; ++x, pixel += 4) {
            if (pixel[3] != 0) std::memcpy(&shown.pixels[(y * shown.width + x) * 4], pixel, 4);
        }
    }
    return patch;
}

std::string encodeFrame(const Patch& patch, Compression compression, int milliseconds) {
    constexpr int blendOver = 0;
    constexpr int replace = 2;
    std::string header;
    for (const int value :
         {patch.corner.x / 2, patch.corner.y / 2, patch.pixels.width - 1, patch.pixels.height - 1, milliseconds})
        header += littleEndian(value, 3);
    header += littleEndian(patch.hasHoles ? blendOver : replace, 1);
    return riffChunk("ANMF", header + encodePixels(patch.pixels, compression));
}

std::string littleEndian(std::uint64_t value, int bytes) {
    std::string text;
    for (int index = 0; index < bytes; ++index) text += static_cast<char>(value >> 8 * index);
    return text;
}

std::string riffChunk(std::string_view name, std::string_view payload) {
    return std::string(name).append(littleEndian(payload.size(), 4)).append(payload);
}

}  // namespace scrim::capture
