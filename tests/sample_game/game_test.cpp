// The sample game played with no window, judged by its pixels.
#include "sample_game/game.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "headless/context.hpp"
#include "support/scratch_folder.hpp"
#include "support/text.hpp"

namespace sample {
namespace {

using Pixel = std::array<std::uint8_t, 4>;
constexpr glm::ivec2 frameSize{320, 180};
constexpr Pixel magenta{255, 0, 255, 255};
constexpr Pixel cyan{0, 255, 255, 255};

/// Columns of the frame, each of which holds one character at the start.
struct Strip {
    int left = 0;
    int right = frameSize.x;
};
constexpr Strip teammateStrip{0, 120};
constexpr Strip heroStrip{130, 190};
constexpr Strip spiritStrip{200, 320};

class SampleGame : public testing::Test {
protected:
    SampleGame() {
        loadGraphics(scrim::headless::loadGl);
        game.emplace(scrim::headless::loadGl, [this](const scrim::Problem& problem) { logged.push_back(problem); });
        game->looks().follow(exportPreset(R"({"characterSilhouette": {"fillColor": "#ff00ff"}})"));
        play(0.5F);
    }

    std::filesystem::path exportPreset(std::string_view json) const { return folder.write("preset.json", json); }

    void play(float seconds, const Input& input = {}) {
        for (long step = std::lround(seconds * 10); step > 0; --step) game->frame(input, 0.1F, frameSize, 1);
        glReadPixels(0, 0, frameSize.x, frameSize.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    }

    /// Along the world's X and Z.
    static glm::vec2 toward(glm::vec2 way) {
        const glm::vec2 right{std::cos(World::cameraYaw), -std::sin(World::cameraYaw)};
        return {way.x * right.x + way.y * right.y, way.x * right.y - way.y * right.x};
    }

    std::vector<int> placesOf(Pixel color, Strip strip = {}) const {
        std::vector<int> places;
        for (int y = 0; y < frameSize.y; ++y) {
            for (int x = strip.left; x < strip.right; ++x) {
                if (pixels[y * frameSize.x + x] == color) places.push_back(y * frameSize.x + x);
            }
        }
        return places;
    }
    std::size_t count(Pixel color, Strip strip = {}) const { return placesOf(color, strip).size(); }

    scrim::headless::Context context{{.width = frameSize.x, .height = frameSize.y}};
    scrim::test::ScratchFolder folder;
    std::vector<scrim::Problem> logged;
    std::optional<Game> game;
    std::vector<Pixel> pixels = std::vector<Pixel>(frameSize.x * frameSize.y);
};

TEST_F(SampleGame, TheHeroShowsBehindTheWallAndNotInTheOpen) {
    EXPECT_GT(count(magenta, heroStrip), 100U);
    play(0.6F, {.walk = {glm::vec2(0, 1)}});
    play(0.4F);
    EXPECT_EQ(count(magenta, heroStrip), 0U);
    EXPECT_TRUE(logged.empty());
}

TEST_F(SampleGame, TheTeammateTogglesAlone) {
    const std::size_t hero = count(magenta, heroStrip);
    EXPECT_GT(count(magenta, teammateStrip), 50U);
    game->toggleTeammate();
    play(0.1F);
    EXPECT_EQ(count(magenta, teammateStrip), 0U);
    EXPECT_EQ(count(magenta, heroStrip), hero);
}

TEST_F(SampleGame, OnlyTheSwayingCharactersSilhouetteMoves) {
    const std::vector<int> hero = placesOf(magenta, heroStrip);
    const std::vector<int> spirit = placesOf(magenta, spiritStrip);
    play(0.5F);
    EXPECT_EQ(placesOf(magenta, heroStrip), hero);
    EXPECT_GT(std::min(spirit.size(), count(magenta, spiritStrip)), 50U);
    EXPECT_NE(placesOf(magenta, spiritStrip), spirit);
}

TEST_F(SampleGame, EachHalfOfASplitScreenCentresOnItsPlayer) {
    game->toggleTeammate();
    game->toggleSplitScreen();
    play(0.4F);
    EXPECT_GT(count(magenta, {60, 100}), 100U);
    EXPECT_GT(count(magenta, {220, 260}), 50U);
}

TEST_F(SampleGame, TheXrayEasesInAndOut) {
    const auto reddened = [this] {
        return std::count_if(pixels.begin(), pixels.end(),
                             [](const Pixel& p) { return p[0] > 240 && p[1] < 110 && p[2] < 110; });
    };
    const auto before = reddened();
    play(0.1F, {.xray = true});
    EXPECT_GT(game->world().xrayStrength(), 0);
    EXPECT_LT(game->world().xrayStrength(), 0.5F);
    const auto easing = reddened();
    play(0.4F, {.xray = true});
    EXPECT_GT(reddened(), std::max(before, easing) + 30);
    play(0.4F);
    EXPECT_LT(reddened(), before + 10);
}

TEST_F(SampleGame, ItsOwnPresetsLoadCleanlyAndComeInTurn) {
    for (const char* name : {"Morning", "Evening", "Midnight"}) {
        game->looks().next();
        game->looks().update(1);
        EXPECT_EQ(game->looks().current().name, name);
        EXPECT_TRUE(game->looks().current().characterSilhouette);
    }
    EXPECT_TRUE(logged.empty());
}

TEST_F(SampleGame, AnExportReloadsAndABrokenFileKeepsTheLastGoodLook) {
    const std::size_t hero = count(magenta, heroStrip);
    exportPreset(R"({"characterSilhouette": {"fillColor": "#00ffff"}})");
    play(0.3F);
    EXPECT_EQ(count(cyan, heroStrip), hero);

    exportPreset(R"({"characterSilhouette": {"fillOpacity": 55}})");
    play(0.7F);
    EXPECT_EQ(count(cyan, heroStrip), hero);
    ASSERT_EQ(logged.size(), 1U);
    EXPECT_EQ(logged[0].path, "characterSilhouette.fillOpacity");
}

TEST_F(SampleGame, ThePresetsPostEffectsAreDrawnUnlessItTurnsThemOff) {
    const std::size_t hero = count(magenta, heroStrip);
    const std::string preset = R"({"characterSilhouette": {"fillColor": "#ff00ff"}, "grade": {"exposure": -1},
                                   "depthOfField": {"focusRange": 0}, "postProcessing": )";
    exportPreset(preset + "true}");
    play(0.3F);
    EXPECT_EQ(count({188, 0, 188, 255}, heroStrip), hero);
    exportPreset(preset + "false}");
    play(0.3F);
    EXPECT_EQ(count(magenta, heroStrip), hero);
    EXPECT_TRUE(logged.empty());
}

TEST_F(SampleGame, AMissingPresetAndAMinimisedWindowThrowNothing) {
    game->looks().follow(folder.path() / "missing.json");
    game->frame({}, 0.1F, {0, 0}, 1);
    play(0.4F);
    EXPECT_EQ(count(magenta), 0U);
    EXPECT_EQ(logged.size(), 1U);
}

TEST_F(SampleGame, TheCottageIsOutlinedWithinReachAndGoesOnHiding) {
    const std::vector<int> teammate = placesOf(magenta, teammateStrip);
    exportPreset(R"({"characterSilhouette": {"fillColor": "#ff00ff", "groups":
        {"Reachable": {"fillOpacity": 0, "outlineColor": "#00ffff", "outlineWhere": "seen"}}}})");
    play(0.3F);
    EXPECT_GT(count(cyan, teammateStrip), 200U);
    EXPECT_EQ(placesOf(magenta, teammateStrip), teammate);
    play(0.3F, {.walk = {glm::vec2(0), toward({0, -1})}});
    EXPECT_EQ(count(cyan), 0U);
    EXPECT_TRUE(logged.empty());
}

TEST_F(SampleGame, AHiddenPartnerHasANameTagEvenWithoutASilhouette) {
    constexpr Pixel board{32, 32, 32, 255};
    game->toggleTeammate();
    play(0.4F);
    EXPECT_GT(count(board, teammateStrip), 20U);
    play(0.7F, {.walk = {glm::vec2(0), toward({0, -1})}});
    play(0.5F);
    EXPECT_LT(count(board), 3U);
}

TEST_F(SampleGame, ACaughtPlayerFlashesRed) {
    const Actor& hero = game->world().actors()[World::hero];
    play(1, {.walk = {toward({1, 0})}});
    play(0.9F, {.walk = {toward({0, 1})}});
    for (int step = 0; step < 30 && hero.hurt == 0; ++step) play(0.1F, {.walk = {toward({1, 0})}});
    ASSERT_EQ(hero.position, hero.home);
    play(0.4F);
    const auto isFlash = [](const Pixel& p) { return p[0] == 255 && p[1] == 0 && p[2] < 128; };
    EXPECT_GT(std::count_if(pixels.begin(), pixels.end(), isFlash), 100);
    play(0.9F);
    EXPECT_GT(count(magenta, heroStrip), 100U);
}

TEST_F(SampleGame, TheWholeCrowdShowsForTwoMoreDrawsAtMost) {
    static const PFNGLDRAWARRAYSINSTANCEDPROC drawInstanced = glDrawArraysInstanced;
    static int draws = 0;
    glDrawArraysInstanced = [](GLenum mode, GLint first, GLsizei vertices, GLsizei instances) {
        ++draws;
        drawInstanced(mode, first, vertices, instances);
    };
    play(0.1F);
    const int without = std::exchange(draws, 0);
    exportPreset(
        R"({"characterSilhouette": {"groups": {"crowd": {"fillColor": "#00ffff", "fillWhere": "everywhere"}}}})");
    play(0.3F);
    draws = 0;
    play(0.1F);
    EXPECT_GT(count(cyan), 400U);
    EXPECT_LE(draws, without + 2) << "the dancers, and any guard or gem among them";
}

TEST_F(SampleGame, AKeySaysWhyEachSilhouetteShowsOrDoesNot) {
    const std::vector<int> hero = placesOf(magenta, heroStrip);
    std::ostringstream said;
    game->toggleTeammate();
    game->diagnose(said);
    play(0.1F);
    EXPECT_TRUE(scrim::test::mentions(said.str(), "Hero (none)"));
    EXPECT_TRUE(scrim::test::mentions(said.str(), "Teammate (selection)"));
    EXPECT_EQ(placesOf(magenta, heroStrip), hero);
    EXPECT_TRUE(logged.empty());
}

}  // namespace
}  // namespace sample
