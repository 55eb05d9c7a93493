#include "capture/webp_frame.hpp"

#include <gtest/gtest.h>

namespace scrim::capture {
namespace {

model::Image greyOf(std::uint8_t level) {
    model::Image image{64, 64, {}};
    for (int pixel = 0; pixel < 64 * 64; ++pixel) image.pixels.insert(image.pixels.end(), {level, level, level, 255});
    return image;
}

TEST(Patch, ALossyOneLetsAFlickerPassButNotASlowFade) {
    model::Image shown;
    EXPECT_EQ(takePatch(greyOf(100), shown, Compression::Lossy).pixels.width, 64);
    EXPECT_LT(takePatch(greyOf(101), shown, Compression::Lossy).pixels.width, 64);
    EXPECT_EQ(takePatch(greyOf(102), shown, Compression::Lossy).pixels.pixels, greyOf(102).pixels);
    EXPECT_EQ(takePatch(greyOf(103), shown, Compression::Lossless).pixels.pixels, greyOf(103).pixels);
}

}  // namespace
}  // namespace scrim::capture
