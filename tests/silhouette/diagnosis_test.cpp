// "Why is nothing showing?"
#include "silhouette/host.hpp"
#include "silhouette/reference.hpp"

namespace scrim::test {
namespace {

class Diagnoses : public testing::Test {
protected:
    using Step = Diagnosis::Step;

    /// Draws a frame as a game would, and then asks.
    void expect(Step step, const char* words, const std::function<void(Frame&)>& alter = {}) {
        host.drawScene(scene);
        Frame frame = host.frameOf(scene);
        if (alter) alter(frame);
        pass.restoreRails({});
        const auto drawTwin = [&](Twin twin) {
            if (forgetsCode) twin.code = coverCode;
            host.drawTwin(scene, twin);
        };
        pass.draw(look, frame, drawTwin);
        const Picture before = host.read();
        found = pass.diagnose(look, frame, asked, drawTwin);
        EXPECT_EQ(toString(found.failed), toString(step)) << found.message;
        EXPECT_NE(found.message.find(words), std::string::npos) << found.message;
        EXPECT_EQ(host.read().pixels, before.pixels);
    }

    Host host;
    SilhouettePass pass = host.makePass();
    Look look = instantLook();
    LookCharacterSilhouette& section = *look.characterSilhouette;
    Scene scene = halfHiddenScene();
    CharacterId asked = 7;
    bool forgetsCode = false;
    Diagnosis found;
};

TEST_F(Diagnoses, AShowingCharacterGetsItsNumbersAndKeepsItsRail) {
    expect(Step::None, "400 of its 800 pixels are hidden, or 50%");
    EXPECT_EQ(found.twinPixels, 800U);
    EXPECT_EQ(found.boundedPixels, 800U);
    EXPECT_EQ(found.depthPixels, 800U);
    EXPECT_TRUE(pass.readRails().at(0).shown);
    scene.level.clear();
    section.outlineWhere = SilhouetteWhere::Everywhere;
    expect(Step::None, "whatever its rail");
}

TEST_F(Diagnoses, TheLookAndTheSelection) {
    expect(Step::Look, "strength", [](Frame& frame) { frame.strength = 0; });
    expect(Step::Selection, "not the view target", [](Frame& frame) { frame.viewTarget.reset(); });
    section.maxDistance = 3;
    expect(Step::Look, "maxDistance is 3 m");
    section.fillOpacity = section.outlineOpacity = 0;
    expect(Step::Look, "neither");
    pass.setCharacterSilhouette(7, false);
    expect(Step::Selection, "override");
    asked = 3;
    expect(Step::Selection, "has the id 3");
    look.characterSilhouette.reset();
    expect(Step::Look, "off");
}

TEST_F(Diagnoses, PastTheCapacity) {
    pass = host.makePass({.capacity = 1});
    scene.figures.push_back({.id = asked = 8, .cards = {{5, 5, 8, 8, 10}}, .silhouette = true});
    expect(Step::Selection, "capacity of 1");
}

TEST_F(Diagnoses, StaleBoundsAreToldFromATwinThatWritesNoCode) {
    Scene before = scene;
    for (const int left : {80, 1000}) {
        before.figures[0].cards[0].left = left;
        const std::array stale{host.frameOf(before).characters[0]};
        expect(Step::Bounds, "only 0 of its twin's 800", [&](Frame& frame) { frame.characters = stale; });
    }
    forgetsCode = true;
    expect(Step::Twin, "0 pixels with its code");
    forgetsCode = false;
    scene.blockers = {{20, 0, 40, 60, 3}};
    expect(Step::Twin, "cover all 800");
    scene = before;
    expect(Step::Bounds, "off screen");
}

TEST_F(Diagnoses, AClearedDepthBufferIsToldFromPlainSight) {
    expect(Step::Depth, "cleared", [&](Frame&) { host.gl().Clear(GL_DEPTH_BUFFER_BIT); });
    scene.level.clear();
    expect(Step::Depth, "0.25 m (occluderGap)");
}

TEST_F(Diagnoses, TheShareAndTheHold) {
    section.minHiddenShare = 0.6F;
    expect(Step::Share, "50%, and minHiddenShare asks for 60%");
    section = defaultCharacterSilhouette;
    expect(Step::Hold, "deltaSeconds is 0", [](Frame& frame) { frame.deltaSeconds = 0; });
}

}  // namespace
}  // namespace scrim::test
