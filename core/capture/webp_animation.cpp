#include "capture/webp_animation.hpp"

#include <algorithm>
#include <cmath>
#include <thread>
#include <utility>

#include "io/file.hpp"
#include "scrim/problem.hpp"

namespace scrim::capture {

WebpAnimation::WebpAnimation(const std::filesystem::path& file, double framesPerSecond, Compression compression)
    : file_(file), spool_(file), framesPerSecond_(framesPerSecond), compression_(compression) {}

void WebpAnimation::add(const model::Image& picture) {
    constexpr std::size_t mostBytesInFlight = 96 << 20;
    const std::size_t encoders =
        std::min<std::size_t>({std::thread::hardware_concurrency(), mostBytesInFlight / picture.pixels.size(), 8});
    while (!encoding_.empty() && encoding_.size() >= encoders) writeOldest();

    // A frame lasts whole milliseconds. Rounding each start, and not each length, keeps the clip in time.
    const auto startOf = [this](int frame) { return std::llround(frame * 1000.0 / framesPerSecond_); };
    const auto milliseconds = static_cast<int>(startOf(count_ + 1) - startOf(count_));
    ++count_;
    Patch patch = takePatch(picture, shown_, compression_);
    hasAlpha_ |= patch.hasHoles;
    encoding_.push_back(std::async(std::launch::async, encodeFrame, std::move(patch), compression_, milliseconds));
}

void WebpAnimation::writeOldest() {
    const std::string frame = encoding_.front().get();
    encoding_.pop_front();
    constexpr std::uintmax_t mostBytes = 0xffff'ff00;  // RIFF's sizes have 32 bits, and the header needs a few.
    if (spool_.size() + frame.size() > mostBytes) {
        throw Error({{.code = "file-too-large",
                      .message = "The clip has passed 4 GiB, the most that a WebP holds. Make it shorter or smaller.",
                      .file = io::toUtf8(file_)}});
    }
    spool_.append(frame);
}

void WebpAnimation::save() {
    while (!encoding_.empty()) writeOldest();
    constexpr int animated = 0x02;
    constexpr int alpha = 0x10;
    constexpr std::uint32_t opaqueBlack = 0xff00'0000;
    constexpr int forever = 0;
    const std::string head =
        "WEBP" +
        riffChunk("VP8X", littleEndian(animated | (hasAlpha_ ? alpha : 0), 4) + littleEndian(shown_.width - 1, 3) +
                              littleEndian(shown_.height - 1, 3)) +
        riffChunk("ANIM", littleEndian(opaqueBlack, 4) + littleEndian(forever, 2));
    spool_.saveAfter("RIFF" + littleEndian(head.size() + spool_.size(), 4) + head);
}

}  // namespace scrim::capture
