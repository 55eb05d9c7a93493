// Where the pictures go, and what their histogram says.
#include "editor/session/panes.hpp"

#include <gtest/gtest.h>

#include "editor/session/histogram.hpp"

namespace scrim::editor {
namespace {

using Scaling = PictureShape::Scaling;

TEST(Panes, ThePictureKeepsItsShapeInAnyRoom) {
    const PictureShape wide{{16, 9}};
    EXPECT_EQ(wide.sizeIn({900, 450}), glm::vec2(800, 450));
    EXPECT_EQ(wide.sizeIn({576, 450}), glm::vec2(576, 324));
    EXPECT_EQ(wide.sizeIn({-4, 0}), glm::vec2(1, 1));
    EXPECT_EQ(PictureShape{}.sizeIn({576, 450}), glm::vec2(576, 450));
    EXPECT_EQ((PictureShape{{320, 180}, Scaling::Whole}.sizeIn({900, 450})), glm::vec2(640, 360));
    EXPECT_EQ((PictureShape{{320, 180}, Scaling::Whole}.sizeIn({160, 450})), glm::vec2(160, 90));
    EXPECT_EQ((PictureShape{{320, 180}, Scaling::Shrinking}.sizeIn({900, 450})), glm::vec2(320, 180));
}

TEST(Panes, TwoStandWhicheverWayMakesThemLarger) {
    const Panes beside = placePanes({{10, 20}, {644, 200}}, {{16, 9}}, true, 4);
    EXPECT_EQ(beside.a.min, glm::vec2(10, 30));
    EXPECT_EQ(beside.b.min, glm::vec2(334, 30));
    const Panes stacked = placePanes({{0, 0}, {400, 364}}, {{16, 9}}, true, 4);
    EXPECT_EQ(stacked.b.min, glm::vec2(40, 184));
    EXPECT_EQ(stacked.b.size, glm::vec2(320, 180));
}

TEST(Histogram, CountsEachChannelAndLeavesOutWhatIsClear) {
    const Histogram histogram({4, 1, {255, 0, 0, 255, 255, 0, 0, 255, 128, 128, 128, 255, 255, 255, 255, 0}});
    EXPECT_FLOAT_EQ(histogram.channels[0][63], 2 / 3.0F);
    EXPECT_FLOAT_EQ(histogram.channels[1][0], 2 / 3.0F);
    EXPECT_FLOAT_EQ(histogram.channels[2][32], 1 / 3.0F);
    EXPECT_EQ(histogram.channels[2][63], 0);
    EXPECT_FLOAT_EQ(histogram.median, 54 / 255.0F);
}

}  // namespace
}  // namespace scrim::editor
