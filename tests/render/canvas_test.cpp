// What the editor and the analyses ask of a canvas.
#include "render/studio.hpp"

namespace scrim::test {
namespace {

using CanvasTest = Studio;

TEST_F(CanvasTest, SteppingCountsAndFlipsAsDrawingDoes) {
    addLevel(card({40, 8, 90, 56}, 5, matt(wallColor))).rotation = {0, 10, 12};
    model::Material glass = unlit(white, 0.3F);
    glass.depthWrite = true;
    addLevel(card({10, 30, 30, 60}, 4, glass));
    addCharacter(card({0, 20, 16, 44}, 0, matt(heroColor))).path = {{0, {0, 0, 0}}, {1, {5.5F, 0, 0}}};
    addCharacter(card({50, 10, 58, 30}, 8, matt(heroColor)));
    silhouette().holdSeconds = 0.15F;
    look.antiAliasing = true;
    settings.deltaSeconds = 0.1F;

    render::Canvas stepped(sharedRenderer());
    int shownFrames = 0;
    for (int frame = 0; frame <= 10; ++frame) {
        SCOPED_TRACE(frame);
        draw(frame * 0.1);
        stepped.step(snapshot(frame * 0.1), look, settings);
        const Rail other = stepped.readRails().at(0);
        EXPECT_EQ(other.drawnPixels, rail().drawnPixels);
        EXPECT_EQ(other.hiddenPixels, rail().hiddenPixels);
        EXPECT_EQ(other.shown, rail().shown);
        shownFrames += other.shown ? 1 : 0;
    }
    EXPECT_GT(shownFrames, 2);
    EXPECT_LT(shownFrames, 9);
    EXPECT_EQ(stepped.texture(), 0U);
}

TEST_F(CanvasTest, RedrawingLeavesTheRailsAndRestoringSetsThem) {
    addHiddenHero();
    silhouette().holdSeconds = 1;
    settings.deltaSeconds = 0.6F;
    draw();
    draw();
    for (int again = 0; again < 3; ++again) canvas.redraw(snapshot(), look, settings);
    EXPECT_FALSE(rail().shown);
    EXPECT_EQ(draw().at(48, 32), silhouette().fillColor);

    const std::vector<Rail> shown = canvas.readRails();
    canvas.restoreRails({});
    EXPECT_EQ(draw().at(48, 32), wallColor);
    canvas.restoreRails(shown);
    EXPECT_EQ(draw().at(48, 32), silhouette().fillColor);
}

TEST_F(CanvasTest, PickingNamesTheOwnerTheOccluderAndTheirDistances) {
    addHiddenHero();
    for (const float scale : {1.0F, 0.5F}) {
        settings.renderScale = scale;
        const render::Pick hidden = canvas.pick(snapshot(), settings, {40, 20});
        ASSERT_TRUE(hidden.twin && hidden.level && hidden.scene);
        EXPECT_EQ(hidden.twin->item.role, stage::Role::Character);
        EXPECT_FALSE(hidden.twin->cover);
        EXPECT_NEAR(hidden.twin->distance, 20, 1e-3);
        EXPECT_EQ(hidden.scene->item.role, stage::Role::Level);
        EXPECT_NEAR(hidden.scene->position.z, 5, 1e-3);
        EXPECT_FALSE(canvas.pick(snapshot(), settings, {39, 20}).twin);
        EXPECT_FALSE(canvas.pick(snapshot(), settings, {40, 19}).twin);
    }
    EXPECT_FALSE(canvas.pick(snapshot(), settings, {2, 2}).scene);
    EXPECT_FALSE(canvas.pick(snapshot(), settings, {-1, 500}).scene);

    stage.level[0].blocksSilhouette = true;
    const render::Surface blocker = canvas.pick(snapshot(), settings, {48, 32}).twin.value();
    EXPECT_TRUE(blocker.cover);
    EXPECT_EQ(blocker.item.role, stage::Role::Level);
}

TEST_F(CanvasTest, DebugViewsAreNotGraded) {
    addHiddenHero();
    look.toneMapping = ToneMapping::Agx;
    look.bloom = {.threshold = 0};
    settings.debugView = DebugView::Layers;
    const Picture layers = draw();
    EXPECT_EQ(layers.count({255, 0, 0}), 16 * 24);
    EXPECT_EQ(layers.at(38, 32), (Color{0, 255, 0}));
}

TEST_F(CanvasTest, AnOverlayShowsOnlyWhereNothingStandsInFront) {
    addLevel(card({0, 0, 48, 64}, 5, unlit(wallColor)));
    const glm::vec4 green(0, 1, 0, 1);
    const render::OverlayVertex triangle[] = {{{-3, -1, 0}, green}, {{3, -1, 0}, green}, {{0, 2, 0}, green}};
    settings.overlay = triangle;
    const Picture picture = draw();
    EXPECT_EQ(picture.at(56, 32), (Color{0, 255, 0}));
    EXPECT_EQ(picture.at(40, 32), wallColor);
}

TEST_F(CanvasTest, ThePassIsTimed) {
    addHiddenHero();
    EXPECT_FALSE(canvas.silhouetteMilliseconds());
    draw();
    sharedRenderer().finish();
    EXPECT_GE(canvas.silhouetteMilliseconds().value_or(-1), 0);
}

TEST_F(CanvasTest, ModelsThatNobodyHoldsLeaveTheGpu) {
    addHiddenHero();
    draw();
    EXPECT_EQ(sharedRenderer().modelCount(), 2U);
    assets.clear();
    draw();
    EXPECT_EQ(sharedRenderer().modelCount(), 0U);
}

TEST_F(CanvasTest, AnySizeDrawsAndOnePastTheLimitIsRefused) {
    addHiddenHero();
    look = builtInLook("diorama").value();
    for (const glm::ivec2 size : {glm::ivec2(0, 0), {1, 1}, {3, 50}, {51, 2}}) {
        settings.size = size;
        EXPECT_EQ(draw().image.height, std::max(size.y, 1));
    }
    settings.size = {render::maxFrameSide + 1, 1};
    EXPECT_THROW(draw(), Error);
    settings.size = studioSize;
    EXPECT_EQ(draw().image.width, studioSize.x);
}

}  // namespace
}  // namespace scrim::test
