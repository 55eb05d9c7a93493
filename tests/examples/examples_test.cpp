// Each example shows what docs/examples.md says of it, at the time of its picture.
#include <set>
#include <tuple>

#include "examples/shipped.hpp"

namespace scrim::test {
namespace {

constexpr double pictured = 0.5;

glm::ivec3 lightAdded(const std::vector<Change>& changes) {
    glm::ivec3 sum(0);
    for (const Change& change : changes) sum += change.after - change.before;
    return sum;
}

std::size_t coloursIn(const std::vector<Change>& changes) {
    std::set<std::tuple<int, int, int>> colours;
    for (const Change& change : changes) colours.emplace(change.after.r, change.after.g, change.after.b);
    return colours.size();
}

bool allDarker(const std::vector<Change>& changes) {
    return std::all_of(changes.begin(), changes.end(),
                       [](const Change& change) { return all(lessThanEqual(change.after, change.before)); });
}

TEST(Examples, EveryPresetHasAStageThatUsesItAndAPicture) {
    const std::string page = io::readFile(SCRIM_SOURCE_DIR "/docs/examples.md", 1 << 20);
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(SCRIM_SOURCE_DIR "/presets")) {
        const std::string name = entry.path().stem().string();
        if (builtInLook(name) || name == "look.schema") continue;
        SCOPED_TRACE(name);
        const Shipped example("examples/" + name + ".json");
        EXPECT_TRUE(example.warnings.empty());
        EXPECT_TRUE(std::filesystem::equivalent(example.scene.stage().look, entry.path()));
        EXPECT_NE(page.find("(images/" + name + "."), std::string::npos);
        ++count;
    }
    EXPECT_GE(count, 5);
}

TEST(Examples, DefaultHasTheRuntimesDefaults) {
    Shipped example("examples/default.json");
    LookCharacterSilhouette smoothed = defaultCharacterSilhouette;
    smoothed.smoothEdges = true;
    EXPECT_TRUE(example.look.characterSilhouette == smoothed);
    EXPECT_GT(example.changes(pictured).size(), 800U);
}

TEST(Examples, StealthShowsEnemiesRedAndAlliesBlue) {
    Shipped example("examples/stealth.json");
    const glm::ivec3 enemy = lightAdded(example.changes(pictured, {"sentry"}));
    const glm::ivec3 ally = lightAdded(example.changes(pictured, {"insider"}));
    EXPECT_GT(enemy.r, 2 * std::max(enemy.b, 10'000));
    EXPECT_GT(ally.b, 2 * std::max(ally.r, 10'000));
}

TEST(Examples, StealthsVaultBlocksTheXRay) {
    Shipped example("examples/stealth.json");
    EXPECT_TRUE(example.changes(pictured, {"keeper"}).empty());
    const std::size_t cutOff = example.changes(pictured, {"patrol"}).size();

    stage::Stage open = example.scene.stage();
    for (stage::Item& item : open.level) item.blocksSilhouette = false;
    example.scene = stage::Scene(open, example.scene.assets());
    EXPECT_GT(example.changes(pictured, {"keeper"}).size(), 500U);
    EXPECT_GT(example.changes(pictured, {"patrol"}).size(), cutOff + 30);
}

TEST(Examples, CurtainHasAFlatShadowAndTwoThatKeepThePattern) {
    Shipped example("examples/curtain.json");
    const std::vector<Change> onLinen = example.changes(pictured, {"wizard"});
    EXPECT_GT(onLinen.size(), 1000U);
    EXPECT_EQ(coloursIn(onLinen), 1U);
    for (const char* name : {"hero", "knight"}) {
        const std::vector<Change> shadow = example.changes(pictured, {name});
        EXPECT_GE(coloursIn(shadow), 3U) << name;
        EXPECT_TRUE(allDarker(shadow)) << name;
    }
}

TEST(Examples, SelectionDrawsOneContourRoundTheLoot) {
    Shipped example("examples/selection.json");
    const std::vector<std::string> loot{"chest", "barrel", "sack"};
    const std::size_t merged = example.changes(pictured, loot).size();
    for (SilhouetteGroup& group : example.look.characterSilhouette->groups) group.style->mergeOutlines = false;
    EXPECT_GT(merged, 500U);
    EXPECT_GT(example.changes(pictured, loot).size(), merged + 100);
}

TEST(Examples, SelectionsContourRoundTheCrystalHasNoGap) {
    Shipped example("examples/selection.json");
    std::set<std::pair<int, int>> stopped;
    for (const Change& change : example.changes(pictured, {"crystal"})) stopped.emplace(change.pixel.x, change.pixel.y);
    const stage::Snapshot snapshot = example.snapshot(pictured);
    const glm::vec3 heart = glm::vec3(snapshot.characters.back().transform[3]) + glm::vec3(0, 0.6F, 0);
    const glm::ivec2 size = example.settings.size;

    // Paint poured on the crystal must not reach the frame's edge.
    std::vector<glm::ivec2> wet{snapshot.view.project(heart, size).value() * glm::vec2(size)};
    int painted = 0;
    while (!wet.empty()) {
        const glm::ivec2 pixel = wet.back();
        wet.pop_back();
        if (!stopped.emplace(pixel.x, pixel.y).second) continue;
        ASSERT_TRUE(pixel.x > 0 && pixel.y > 0 && pixel.x < size.x && pixel.y < size.y);
        ++painted;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) wet.push_back(pixel + step);
    }
    EXPECT_GT(painted, 1000);
}

TEST(Examples, DungeonHasADarkRoomAndOneThatItsTorchesLight) {
    const Shipped example("examples/dungeon.json");
    const stage::Snapshot snapshot = example.snapshot(pictured);
    EXPECT_EQ(snapshot.lights.size(), 8U) << "as many as cast shadows";
    Shipped::canvas().draw(snapshot, example.look, example.settings);
    const model::Image picture = Shipped::canvas().readPicture();
    const auto redAt = [&](const glm::vec3& point) {
        const glm::ivec2 size = example.settings.size;
        const glm::ivec2 pixel(snapshot.view.project(point, size).value() * glm::vec2(size));
        return picture.pixels[(pixel.y * size.x + pixel.x) * 4];
    };
    EXPECT_GT(redAt({2.2, 0, -1.6}), 130);
    EXPECT_LT(redAt({-5.7, 1.2, 3.5}), 60);
}

TEST(Examples, TeamsDifferInPatternAsWellAsHue) {
    Shipped example("examples/teams.json");
    std::set<SilhouettePattern> patterns;
    for (const SilhouetteGroup& group : example.look.characterSilhouette->groups)
        patterns.insert(group.style->fillPattern);
    EXPECT_EQ(patterns.size(), 3U);

    const glm::ivec3 orange = lightAdded(example.changes(pictured, {"orange 2"}));
    const glm::ivec3 blue = lightAdded(example.changes(pictured, {"blue 2"}));
    EXPECT_GT(orange.r, orange.b + 50'000);
    EXPECT_GT(blue.b, blue.r + 50'000);
}

TEST(Examples, SelectionsHoveredCratesStillHideTheHero) {
    Shipped example("examples/selection.json");
    EXPECT_GT(example.changes(pictured, {"crates"}).size(), 500U);
    example.changes(pictured, {"hero", "crates"});
    const std::vector<Rail> rails = Shipped::canvas().readRails();
    ASSERT_EQ(rails.size(), 2U);
    EXPECT_TRUE(rails[0].shown);
    EXPECT_GT(rails[0].hiddenShare(), 0.3F);
}

}  // namespace
}  // namespace scrim::test
