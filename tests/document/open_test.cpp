#include <future>

#include "desk.hpp"

namespace scrim::editor {
namespace {

using Opening = Desk;

TEST_F(Opening, NothingGivesTheDemoWhichIsNeverSavedOver) {
    open({});
    EXPECT_EQ(document->scene().snapshot(0, {}).characters.size(), 2U);
    EXPECT_FALSE(document->dirty());
    EXPECT_TRUE(document->stageNeedsPath() && document->lookNeedsPath());
    EXPECT_THROW(document->saveStage(), Error);
}

TEST_F(Opening, AStageBringsItsLookUnlessAnotherIsNamed) {
    open({"game/yard.json"});
    EXPECT_EQ(document->lookPath(), at("game/look.json"));
    EXPECT_EQ(silhouette().outlineWidth, 3);
    EXPECT_FLOAT_EQ(heroHeight(), 1.8f);
    open({"game/base.json", "game/yard.json"});
    EXPECT_EQ(document->lookPath(), at("game/base.json"));
}

TEST_F(Opening, ALookAtTheStartIsShownOnTheDemo) {
    open({"game/look.json"});
    EXPECT_EQ(document->stagePath(), at("data/assets/demo.json"));
    EXPECT_EQ(silhouette().fillOpacity, 0.5f);
}

TEST_F(Opening, APresetWithErrorsWorksSoThatItCanBeMended) {
    folder.write("bad.json", R"({"characterSilhouette": {"fillOpacity": 55, "outlineWidth": 6}})");
    open({"bad.json"});
    EXPECT_TRUE(hasProblem("out-of-range"));
    EXPECT_EQ(silhouette().outlineWidth, 6);
    type("fillOpacity", "0.55");
    EXPECT_TRUE(document->problems().empty());
}

TEST_F(Opening, BadFilesAreNamedAndTheWorkStays) {
    open({"game/yard.json"});
    moveHeroTo(4);
    type("fillOpacity", "0.25");
    folder.write("broken.json", "{\"level\": [");
    folder.write("wrong.json", R"({"level": [{"model": 7}]})");
    folder.write("junk.glb", "not a model");
    folder.write("rig.fbx", "");
    const stage::Stage before = document->stage();
    for (const char* name : {"broken.json", "wrong.json", "junk.glb", "rig.fbx", "missing.glb", "missing.json"}) {
        open({name});
        EXPECT_TRUE(wasTold(name));
        EXPECT_TRUE(document->stage() == before) << name;
        EXPECT_EQ(silhouette().fillOpacity, 0.25f) << name;
    }
}

TEST_F(Opening, AStageWhoseModelIsMissingWorksAndTakesItWhenItComes) {
    std::filesystem::remove(at("game/art/knight.gltf"));
    open({"game/yard.json"});
    EXPECT_TRUE(hasProblem("file-not-found"));
    EXPECT_EQ(document->scene().snapshot(0, {}).level.size(), 1U);
    test::writeBoxes(folder, "game/art/knight.gltf", test::boxPerson());
    wait();
    EXPECT_FLOAT_EQ(heroHeight(), 1.8f);
    EXPECT_TRUE(document->problems().empty());
}

TEST_F(Opening, DroppedModelsTakeTheDemosPlaceFittedAndArrangedInOneStep) {
    open({});
    const stage::Stage demo = document->stage();
    test::BoxModel miniature = test::boxPerson(0.01f);
    test::writeBoxes(folder, "tiny.gltf", miniature);
    open({"tiny.gltf", "game/art/town.gltf"});
    ASSERT_EQ(document->stage().characters.size(), 1U);
    ASSERT_EQ(document->stage().level.size(), 1U);
    EXPECT_EQ(document->stage().level[0].model, at("game/art/town.gltf"));
    EXPECT_NEAR(heroHeight(), 1.8f, 1e-3);
    EXPECT_EQ(hero().clip, "Walk");
    EXPECT_TRUE(wasTold("scaled by 100"));
    document->undo();
    EXPECT_TRUE(document->stage() == demo);
    EXPECT_EQ(document->scene().snapshot(0, {}).characters.size(), 2U);
}

TEST_F(Opening, ALevelAtTheStartGetsTheDemosHero) {
    open({"game/art/town.gltf"});
    ASSERT_EQ(document->stage().characters.size(), 1U);
    EXPECT_EQ(hero().model, at("data/assets/hero.gltf"));
    EXPECT_NE(document->stage().camera.rig, stage::Rig::Overview);
    EXPECT_FALSE(document->dirty());
}

TEST_F(Opening, ACharacterJoinsTheUsersOwnStageBesideItsViewTarget) {
    open({"game/yard.json"});
    open({"game/art/knight.gltf"});
    const stage::Item& second = document->stage().characters.at(1);
    EXPECT_EQ(second.name, "knight 2");
    EXPECT_EQ(second.position.y, 0);
    EXPECT_NEAR(glm::distance(second.position, hero().position), 1.8f, 0.5f);
    EXPECT_EQ(hero().position, glm::vec3(1, 0, -2));
}

TEST_F(Opening, CanBeCancelledAndLeavesWhatWasOpen) {
    open({});
    startOpening({"game/yard.json"});
    EXPECT_EQ(document->loads().size(), 1U);
    EXPECT_EQ(document->stagePath(), at("data/assets/demo.json"));
    document->cancelLoads();
    document->finishLoads();
    EXPECT_TRUE(document->loads().empty());
    EXPECT_EQ(document->stagePath(), at("data/assets/demo.json"));
    EXPECT_EQ(document->lookPath(), "");
}

TEST_F(Opening, NeverDiscardsEditsMadeWhileItLoads) {
    open({"game/yard.json"});
    startOpening({"game/art/knight.gltf"});
    moveHeroTo(5);
    document->finishLoads();
    EXPECT_EQ(hero().position.x, 5);
    EXPECT_EQ(document->stage().characters.size(), 2U);

    startOpening({});
    moveHeroTo(6);
    document->finishLoads();
    EXPECT_EQ(hero().position.x, 6);
    EXPECT_TRUE(wasTold("demo.json was not opened"));
}

TEST_F(Opening, KnowsWhichFilesWouldLoseWork) {
    open({"game/yard.json"});
    moveHeroTo(4);
    const auto wouldLose = [&](const char* name) { return document->wouldLoseWork(std::vector{at(name)}); };
    EXPECT_TRUE(wouldLose("game/yard.json"));
    EXPECT_FALSE(wouldLose("game/base.json"));
    EXPECT_FALSE(wouldLose("game/art/town.gltf"));
    type("fillOpacity", "1");
    EXPECT_TRUE(wouldLose("game/base.json"));
}

TEST(Jobs, RunOnAnotherThreadWithProgressUntilCancelled) {
    std::promise<std::thread::id> started;
    bool finished = false;
    bool failed = false;
    const Jobs::Work work = [&](const Jobs::Report& report) -> Jobs::Finish {
        report("Halfway", 0.5f);
        started.set_value(std::this_thread::get_id());
        while (report("Halfway", 0.5f)) std::this_thread::yield();
        return [&] { finished = true; };
    };
    Jobs jobs({});
    jobs.add({"Work", [&] { return work; }, [&](const std::vector<Problem>&) { failed = true; }});
    EXPECT_NE(started.get_future().get(), std::this_thread::get_id());
    EXPECT_EQ(jobs.status().at(0).label, "Halfway");
    EXPECT_EQ(jobs.status().at(0).progress, 0.5f);
    jobs.cancelAll();
    jobs.finishAll();
    EXPECT_TRUE(failed && !finished);
}

}  // namespace
}  // namespace scrim::editor
