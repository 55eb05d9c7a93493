// The core without a GPU: what it asks of a back end.
#include <gtest/gtest.h>

#include <thread>

#include "silhouette/pass.hpp"
#include "silhouette/rig.hpp"

namespace scrim::test {
namespace {

using namespace silhouette;

/// Writes down what it is asked to do, a letter or a word at a time.
class Stenographer : public Backend {
public:
    ClipSpace clipSpaceOf(const Frame&) const override { return clip; }
    std::array<std::uint64_t, 2> identityOfTargets(const Frame&) const override { return {}; }
    void enter(const Plan&, bool) override { said += "("; }
    Targets describe(const Frame&) override { return targets; }
    void prepare(const Schedule&) override { ++prepared; }
    void beginTwins(const Plan&, const Round&) override { said += "twins"; }
    const char* faultOfTwins(const Plan&) const override { return nullptr; }
    void execute(const Plan&, const Round& round) override {
        constexpr std::array names{" survey", " count", " summary", " rail", " spread", " smooth", " paint", " search"};
        for (const Step& step : round.schedule)
            said += step.blend() == Step::Blend::Multiply ? " multiply" : names.at(static_cast<int>(step.kind));
        rounds.push_back(round);
    }
    void leave() override { said += ")"; }
    void forget() override { said += " forgotten"; }
    std::vector<RailRecord> readRails(int slots) override { return std::vector<RailRecord>(slots); }
    ArrivedRails arrivedRails(const Plan&) override { return {}; }
    int railDelay() const override { return 3; }
    std::size_t bytes() const override { return 0; }

    ClipSpace clip;
    Targets targets;
    std::string said;
    std::vector<Round> rounds;
    int prepared = 0;
};

class Core : public testing::Test {
protected:
    Core() { pass.connect(std::unique_ptr<Backend>(backend)); }

    std::string play(const Frame& frame) {
        backend->said.clear();
        backend->rounds.clear();
        for (Twins twins = pass.begin(look, frame); !twins.empty();) twins = pass.finish();
        return backend->said;
    }
    std::string play() { return play(rig.describe(scene)); }

    Rig rig{{}};
    Stenographer* backend = new Stenographer;
    Pass pass{std::nullopt, Mode::Development, [](const Problem& problem) { ADD_FAILURE() << problem.message; }};
    Look look = instantLook();
    Scene scene = halfHiddenScene();
};

TEST_F(Core, SchedulesOnlyTheStepsThatCanChangeSomething) {
    EXPECT_EQ(play(), "(twins survey count summary rail spread paint search)");
    look.characterSilhouette->fillBlend = SilhouetteBlend::Multiply;
    EXPECT_EQ(play(), "(twins survey count summary rail spread multiply paint search)");
    backend->targets.gamma = true;
    EXPECT_EQ(play(), "(twins survey count summary rail spread paint search)");
    scene.strength = 0;
    EXPECT_EQ(play(), "(twins survey count summary rail)");
    scene.figures[0].cards[0].left = 1000;
    EXPECT_EQ(play(), "( rail)");
    scene.figures.clear();
    EXPECT_EQ(play(), "");
    EXPECT_EQ(backend->prepared, 2);
}

TEST_F(Core, TheWatchedAreCountedWithTheLookOffButNeverPainted) {
    look.characterSilhouette.reset();
    scene.figures[0].watched = true;
    EXPECT_EQ(play(), "(twins survey count summary rail)");
}

TEST_F(Core, TilesHoldTheBoxAndItsOutlineWhicheverWayYPoints) {
    look.characterSilhouette->outlineWidth = 8;
    scene.figures[0].cards = {{36, 4, 4, 4, 10}};
    rig = Rig({.turned = false});
    Frame frame = rig.describe(scene);
    play(frame);
    EXPECT_EQ(backend->rounds.at(0).reach.bounds(), (Rect{1, 0, 3, 1}));
    backend->clip.yDown = true;
    frame.projection.elements[5] *= -1;
    play(frame);
    EXPECT_EQ(backend->rounds.at(0).reach.bounds(), (Rect{1, 0, 3, 1}));
}

TEST_F(Core, EachRailStepsOnceInAFrameOfTwoRounds) {
    scene.figures.push_back({.id = 8, .cards = {{0, 0, 40, 64, 5}}, .silhouette = true, .occluder = true});
    scene.figures.push_back({.id = 9, .cards = {{1000, 0, 4, 4, 5}}, .silhouette = true, .occluder = true});
    play();
    ASSERT_EQ(backend->rounds.size(), 2U);
    const auto stepped = [&](int round, int member) {
        return backend->rounds[round].slots[member].start != leaveAlone;
    };
    for (int member = 0; member < 3; ++member) {
        EXPECT_EQ(stepped(0, member), member == 1);
        EXPECT_EQ(stepped(1, member), member != 1);
    }
    EXPECT_EQ(backend->rounds[0].codes, (std::vector<std::uint32_t>{coverCode, 3, noTwinCode}));
    EXPECT_EQ(backend->rounds[1].codes, (std::vector<std::uint32_t>{2, noTwinCode, noTwinCode}));
}

TEST_F(Core, KeepsTimeItselfUnlessItIsGivenAStep) {
    Frame frame = rig.describe(scene);
    frame.deltaSeconds = Frame{}.deltaSeconds;
    play(frame);
    EXPECT_EQ(backend->rounds.at(0).constants.deltaSeconds, 0);
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    play(frame);
    EXPECT_GE(backend->rounds.at(0).constants.deltaSeconds, 0.005F);
    frame.deltaSeconds = 0;
    play(frame);
    EXPECT_EQ(backend->rounds.at(0).constants.deltaSeconds, 0);
}

TEST_F(Core, AFrameThatWasNotFinishedIsAnError) {
    ASSERT_FALSE(pass.begin(look, rig.describe(scene)).empty());
    EXPECT_THROW(play(), Error);
    EXPECT_EQ(backend->said, " forgotten");
    EXPECT_TRUE(pass.finish().empty());
    EXPECT_EQ(play(), "(twins survey count summary rail spread paint search)");
}

}  // namespace
}  // namespace scrim::test
