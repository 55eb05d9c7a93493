#include "editor/editing/identity.hpp"

#include <gtest/gtest.h>

namespace scrim::editor {
namespace {

std::optional<stage::ItemRef> sameItemIn(const stage::Stage& after, const stage::Stage& before, stage::ItemRef item) {
    const std::vector<stage::ItemRef> found = sameItemsIn(after, before, {&item, 1});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

TEST(Identity, NamesakesThatMoveTogetherStayApart) {
    const stage::Stage before{.level = {{.model = "wall.glb"}, {.model = "wall.glb", .position = {2, 0, 0}}}};
    stage::Stage after = before;
    for (stage::Item& wall : after.level) wall.position.x += 2;
    EXPECT_EQ(sameItemsIn(after, before, everyItemOf(before)), everyItemOf(before));
}

TEST(Identity, APieceThatIsGoneIsNotTakenForItsNamesake) {
    stage::Stage before;
    for (int index = 0; index < 8192; ++index) before.level.push_back({.model = "wall.glb", .position = {index, 0, 0}});
    stage::Stage after = before;
    after.level.erase(after.level.begin());
    EXPECT_EQ(sameItemIn(after, before, {stage::Role::Level, 0}), std::nullopt);
    EXPECT_TRUE(sameItemsIn(after, before, everyItemOf(before)) == everyItemOf(after));
}

TEST(Identity, AnItemIsFollowedThroughChangesToItsList) {
    const stage::Stage before{.characters = {{.name = "hero"}, {.name = "guard"}, {.name = "baker"}}};
    const auto place = [](std::size_t index) { return stage::ItemRef{stage::Role::Character, index}; };
    stage::Stage after = before;
    after.characters[1].name = "sentry";
    EXPECT_EQ(sameItemIn(after, before, place(1)), place(1)) << "renamed";

    after.characters = {before.characters[1], before.characters[2]};
    after.characters[1].position.x = 3;
    EXPECT_EQ(sameItemIn(after, before, place(0)), std::nullopt);
    EXPECT_EQ(sameItemIn(after, before, place(1)), place(0));
    EXPECT_EQ(sameItemIn(after, before, place(2)), place(1)) << "moved, too";

    after.level = {before.characters[0]};
    EXPECT_EQ(sameItemIn(after, before, place(0)), (stage::ItemRef{stage::Role::Level, 0}));
}

}  // namespace
}  // namespace scrim::editor
