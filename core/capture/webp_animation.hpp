#pragma once

#include <deque>
#include <future>

#include "capture/webp_frame.hpp"
#include "io/spool.hpp"

namespace scrim::capture {

inline constexpr int largestClipSide = 16383;
/// Browsers stretch a frame of 10 ms or less to 100.
inline constexpr double fastestClipRate = 90;

/// An animated WebP that loops. Frames are encoded on other threads and go to the disk as they are done, so it takes
/// the same memory at any length. libwebp's own animation encoder keeps them all.
class WebpAnimation {
public:
    /// The file is untouched until save(). All throw scrim::Error if it cannot be written.
    WebpAnimation(const std::filesystem::path& file, double framesPerSecond, Compression compression);

    /// Opaque, and all of one size. It waits if the encoders are behind.
    void add(const model::Image& picture);
    void save();

private:
    void writeOldest();

    std::filesystem::path file_;
    io::Spool spool_;
    double framesPerSecond_;
    Compression compression_;
    model::Image shown_;
    std::deque<std::future<std::string>> encoding_;
    int count_ = 0;
    bool hasAlpha_ = false;
};

}  // namespace scrim::capture
