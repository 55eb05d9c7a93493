#include <algorithm>
#include <functional>
#include <stdexcept>

#include "game/engine.h"
#include "logged.hpp"
#include "support/allocations.hpp"

namespace scrim::test {
namespace {

constexpr std::uint32_t magenta = 0xff00ff;
constexpr int hiddenHalf = 8 * 32;

class CGl : public Logged {
protected:
    void SetUp() override {
        openContext();
        options.load_gl = engine_load_gl;
        ASSERT_EQ(scrim_gl_pass_create(&options, &pass), SCRIM_OK);
        frame.viewport[2] = frame.viewport[3] = ENGINE_WIDTH;
        std::copy_n(engine.projection, 16, frame.projection);
        frame.delta_seconds = 0.1F;
        frame.view_target = hero.id = HERO;
        frame.characters = characters;
        frame.character_count = 1;
    }
    void TearDown() override {
        EXPECT_OK(scrim_pass_destroy(pass));
        EXPECT_EQ(glGetError(), 0U);
    }

    void openContext() {
        ASSERT_TRUE(engine_open(&engine));
        engine.frames_left = 1000;
        program = engine_link_with_mesh_shader(
            scrim_twin_snippet_glsl(),
            "uniform uint code; void main() { scrimWriteInstancedTwin(code, vec3(1), 1.0); }");
    }
    void drawMesh(const Actor& actor, std::uint32_t code) const {
        glUseProgram(program);
        glUniform1ui(glGetUniformLocation(program, "code"), code);
        engine_draw_mesh(&engine, program, &actor);
    }
    static void drawTwin(void* user, const ScrimTwin* twin) {
        const auto& self = *static_cast<CGl*>(user);
        if (self.inTwin) self.inTwin();
        self.drawMesh(twin->kind == SCRIM_TWIN_BLOCKER ? self.blocker : self.engine.actors[twin->index], twin->code);
    }
    ScrimResult draw() {
        engine_draw_scene(&engine);
        return scrim_gl_draw(pass, look, &frame, drawTwin, this);
    }
    /// The pixels of that colour, once the rails have settled.
    int settled(std::uint32_t color = magenta, int frames = 4) {
        for (int step = 0; step < frames; ++step) EXPECT_OK(draw()) << last;
        return engine_count_pixels(color);
    }
    /// A second character, id 8, over the upper half of what the wall hides of the hero.
    ScrimCharacter& addNeighbour() {
        engine.actors[engine.actor_count++] = {8, {-1, 0, -5}, {0, 1, -5}};
        characters[1].id = 8;
        return characters[frame.character_count++];
    }

    Engine engine{};
    GLuint program = 0;
    ScrimGlOptions options = started(scrim_gl_options_init);
    ScrimPass pass = nullptr;
    ScrimFrame frame = started(scrim_frame_init);
    ScrimCharacter characters[2]{started(scrim_character_init), started(scrim_character_init)};
    ScrimCharacter& hero = characters[0];
    const Actor blocker{0, {-1, 0.5F, -4}, {0, 1, -4}};
    std::function<void()> inTwin;
};

TEST_F(CGl, WhatACharacterSaysReachesThePicture) {
    EXPECT_EQ(settled(), hiddenHalf);
    hero.tint[2] = 0;
    EXPECT_EQ(settled(0xff0000), hiddenHalf);
    hero.tint[2] = 1;
    hero.silhouette = SCRIM_DESELECT;
    EXPECT_EQ(settled(), 0);
    hero.silhouette = SCRIM_FOLLOW_LOOK;
    EXPECT_OK(scrim_pass_set_override(pass, HERO, SCRIM_DESELECT));
    EXPECT_EQ(settled(), 0);
    EXPECT_OK(scrim_pass_set_override(pass, HERO, SCRIM_FOLLOW_LOOK));
    EXPECT_OK(scrim_look_set_text(look, "characterSilhouette.groups.enemy.fillColor", "blue"));
    hero.group = "enemy";
    EXPECT_EQ(settled(0x0000ff), hiddenHalf);
    hero.opacity = 0;
    EXPECT_EQ(settled(0x0000ff), 0);
}

TEST_F(CGl, BlockersAndDebugViewsReachThePicture) {
    const ScrimBlocker given = started(scrim_blocker_init);
    frame.blockers = &given;
    frame.blocker_count = 1;
    EXPECT_EQ(settled(), hiddenHalf * 3 / 4);
    frame.debug_view = SCRIM_DEBUG_LAYERS;
    EXPECT_EQ(settled(0xff0000), hiddenHalf * 3 / 4);
}

TEST_F(CGl, AnOccluderTakesASecondRoundAndInstancedCodesLeaveOthersOut) {
    ScrimCharacter& house = addNeighbour();
    house.occluder = 1;
    house.silhouette = SCRIM_SELECT;
    house.tint[0] = 0;
    int rounds = 0;
    for (int step = 0; step < 4; ++step) {
        engine_draw_scene(&engine);
        const ScrimTwins* twins = nullptr;
        for (scrim_gl_begin(pass, look, &frame, &twins); twins; scrim_pass_finish(pass, &twins), ++rounds) {
            ASSERT_EQ(twins->code_count, 2U);
            EXPECT_EQ(twins->codes[twins->list[0]->index], twins->list[0]->code);
            for (const int index : {0, 1}) drawMesh(engine.actors[index], twins->codes[index]);
        }
    }
    EXPECT_EQ(rounds, 8);
    EXPECT_EQ(engine_count_pixels(magenta), hiddenHalf);
    EXPECT_GT(engine_count_pixels(0x0000ff), 0);
}

TEST_F(CGl, RailsAreReadExactlyOrWithoutWaitingAndRestored) {
    addNeighbour().watched = 1;
    ScrimRail rails[2]{started(scrim_rail_init)};
    std::uint32_t count = 9;
    EXPECT_OK(scrim_pass_recent_rails(pass, rails, 2, &count));
    EXPECT_EQ(count, 0U);
    settled(magenta, 8);
    ScrimBool found = 0;
    EXPECT_OK(scrim_pass_recent_rail(pass, 8, rails, &found));
    EXPECT_TRUE(found);
    EXPECT_EQ(rails[0].hidden_share, 1);
    EXPECT_OK(scrim_pass_recent_rail(pass, 9, rails, &found));
    EXPECT_FALSE(found || rails[0].shown);
    EXPECT_REFUSED(scrim_pass_recent_rails(pass, rails, 1, &count), SCRIM_ERROR_TOO_SMALL, "too-small");
    EXPECT_EQ(count, 2U);

    EXPECT_OK(scrim_pass_read_rails(pass, rails, 2, &count));
    EXPECT_EQ(rails[0].id, HERO);
    EXPECT_EQ(rails[1].drawn_pixels, 16U * 16);
    EXPECT_TRUE(rails[0].shown);
    frame.delta_seconds = 0;
    for (const std::uint32_t restored : {1, 2}) {
        rails[0].shown = restored == 2;
        rails[0].fade = rails[0].shown;
        EXPECT_OK(scrim_pass_restore_rails(pass, rails, restored));
        EXPECT_EQ(settled(magenta, 1) > 0, restored == 2);
    }
}

TEST_F(CGl, ADiagnosisNamesStaleBounds) {
    std::fill_n(hero.bounds_min, 3, 50.0F);
    std::fill_n(hero.bounds_max, 3, 51.0F);
    EXPECT_EQ(settled(), 0);
    const ScrimDiagnosis* diagnosis = nullptr;
    ASSERT_EQ(scrim_gl_diagnose(pass, look, &frame, HERO, drawTwin, this, &diagnosis), SCRIM_OK);
    EXPECT_EQ(diagnosis->failed, SCRIM_STEP_BOUNDS) << diagnosis->message;
    EXPECT_STREQ(diagnosis->step, "bounds");
    EXPECT_EQ(diagnosis->twin_pixels, 2U * hiddenHalf);
}

TEST_F(CGl, AProgramWithANewerHeaderRunsUntilItSetsANewMember) {
    struct Newer {
        ScrimCharacter known;
        std::uint64_t added = 5;
    } newer[2];
    for (Newer& character : newer) EXPECT_OK(scrim_character_init(&character.known, sizeof character));
    addNeighbour();
    newer[0].known.id = 8;
    newer[1].known.id = HERO;
    std::swap(engine.actors[0], engine.actors[1]);
    frame.characters = &newer[0].known;
    EXPECT_EQ(settled(), hiddenHalf / 2);
    newer[1].added = 1;
    EXPECT_REFUSED(draw(), SCRIM_ERROR_ARGUMENT, "bad-argument");
}

TEST_F(CGl, AZeroedCharacterIsRefusedAndNotDrawnAtOpacityZero) {
    addNeighbour() = {.size = sizeof(ScrimCharacter), .id = 8};
    EXPECT_REFUSED(draw(), SCRIM_ERROR_ARGUMENT, "bad-argument");
    EXPECT_NE(last.find("characters[1]"), std::string::npos);
    frame.characters = nullptr;
    EXPECT_REFUSED(draw(), SCRIM_ERROR_ARGUMENT, "bad-argument");
}

TEST_F(CGl, ABadFrameFailsEachTimeInDevelopmentAndIsLoggedOnceDeployed) {
    frame.pixel_ratio = 0;
    for (int step = 0; step < 2; ++step) {
        EXPECT_REFUSED(draw(), SCRIM_ERROR_FAILED, "bad-frame");
    }
    EXPECT_OK(scrim_pass_destroy(pass));
    options.mode = SCRIM_MODE_DEPLOYED;
    EXPECT_OK(scrim_gl_pass_create(&options, &pass));
    EXPECT_EQ(settled(), 0);
    EXPECT_EQ(codes(), "bad-frame");
}

TEST_F(CGl, ACallbackMayReadAndReportButNotChangeOrDestroy) {
    inTwin = [&] {
        double width = 0;
        const ScrimTwins* twins = nullptr;
        EXPECT_OK(scrim_look_get_number(look, "characterSilhouette.outlineWidth", &width));
        EXPECT_REFUSED(scrim_pass_report_skipped_part(pass, "ribbon"), SCRIM_OK, "no-twin");
        EXPECT_REFUSED(scrim_pass_destroy(pass), SCRIM_ERROR_IN_USE, "in-use");
        EXPECT_REFUSED(scrim_pass_finish(pass, &twins), SCRIM_ERROR_IN_USE, "in-use");
        EXPECT_REFUSED(scrim_look_destroy(look), SCRIM_ERROR_IN_USE, "in-use");
    };
    EXPECT_OK(draw());
    inTwin = [] { throw std::runtime_error("No mesh."); };
    EXPECT_REFUSED(draw(), SCRIM_ERROR_FAILED, "unexpected");
    inTwin = nullptr;
    EXPECT_EQ(settled(), hiddenHalf);
}

TEST_F(CGl, AnUnfinishedFrameIsNamedAndThePassRecovers) {
    const ScrimTwins* twins = nullptr;
    EXPECT_OK(scrim_gl_begin(pass, look, &frame, &twins));
    EXPECT_REFUSED(scrim_pass_restore_rails(pass, nullptr, 0), SCRIM_ERROR_IN_USE, "in-use");
    EXPECT_REFUSED(scrim_gl_begin(pass, look, &frame, &twins), SCRIM_ERROR_FAILED, "unfinished-frame");
    EXPECT_EQ(twins, nullptr);
    EXPECT_OK(scrim_pass_restore_rails(pass, nullptr, 0));
}

TEST_F(CGl, PostProcessingWrapsThePassAllocatesNothingWarmAndSurvivesALostContext) {
    ScrimPost post = nullptr;
    ASSERT_EQ(scrim_post_create(&options, &post), SCRIM_OK);
    auto picture = started(scrim_post_frame_init);
    std::copy_n(frame.viewport, 4, picture.viewport);
    EXPECT_OK(scrim_look_set_number(look, "grade.exposure", -2));
    struct Turn {
        CGl* test;
        ScrimPass pass;
        ScrimLook look;
        const ScrimFrame* frame;
    } turn{this, pass, look, &frame};
    const auto play = [&] {
        ScrimResult results = SCRIM_OK;
        for (int step = 0; step < 8; ++step) {
            engine_draw_scene(&engine);
            const auto silhouettes = [](void* user) {
                const auto& given = *static_cast<Turn*>(user);
                scrim_gl_draw(given.pass, given.look, given.frame, drawTwin, given.test);
            };
            ScrimRail rail = started(scrim_rail_init);
            results |= scrim_post_draw(post, look, &picture, silhouettes, &turn);
            results |= scrim_pass_recent_rail(pass, HERO, &rail, nullptr);
        }
        return results;
    };
    const long cold = allocationCount();
    EXPECT_OK(play());
    EXPECT_EQ(engine_count_pixels(0x890089), hiddenHalf);
    const long warm = allocationCount();
    EXPECT_OK(play());
    EXPECT_EQ(allocationCount(), warm);
    EXPECT_GT(warm, cold);

    openContext();
    EXPECT_OK(scrim_gl_context_restored(pass));
    EXPECT_OK(scrim_post_context_restored(post));
    EXPECT_OK(scrim_gl_prepare(pass, look, turn.frame));
    EXPECT_REFUSED(scrim_gl_prepare(pass, look, nullptr), SCRIM_ERROR_ARGUMENT, "bad-argument");
    EXPECT_OK(play());
    EXPECT_EQ(engine_count_pixels(0x890089), hiddenHalf);
    std::size_t passBytes = 0, postBytes = 0;
    EXPECT_OK(scrim_pass_gpu_bytes(pass, &passBytes));
    EXPECT_OK(scrim_post_gpu_bytes(post, &postBytes));
    EXPECT_GT(std::min(passBytes, postBytes), 64U * 64);
    EXPECT_OK(scrim_post_destroy(post));
}

}  // namespace
}  // namespace scrim::test
