#include <set>

#include "analysis/audit.hpp"
#include "examples/shipped.hpp"
#include "stage/rays.hpp"

namespace scrim::test {
namespace {

/// How long the hero's silhouette stays on, each time that it shows while he walks along the fence.
std::vector<double> spellsAtTheFence(Shipped& demo) {
    constexpr double step = 1.0 / 30;
    demo.settings.deltaSeconds = step;
    Shipped::canvas().restoreRails({});
    std::vector<double> spells;
    bool wasShown = false;
    for (int frame = 0; frame < 135; ++frame) {
        Shipped::canvas().step(demo.snapshot(15 + frame * step), demo.look, demo.settings);
        const bool shown = Shipped::canvas().readRails().at(0).shown;
        if (shown && !wasShown) spells.push_back(0);
        if (shown) spells.back() += step;
        wasShown = shown;
    }
    return spells;
}

TEST(Demo, IsUnderThreeMegabytesWithItsExamples) {
    std::uintmax_t bytes = 0;
    for (const char* folder : {SCRIM_SOURCE_DIR "/assets", SCRIM_SOURCE_DIR "/assets/examples"}) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.is_regular_file()) bytes += entry.file_size();
        }
    }
    EXPECT_GT(bytes, 0U);
    EXPECT_LT(bytes, 3'000'000U);
}

TEST(Demo, OpensOnTheHeroAsASilhouette) {
    Shipped demo("demo.json");
    EXPECT_TRUE(demo.warnings.empty());
    EXPECT_GT(demo.changes(0).size(), 200U);
    const Rail hero = Shipped::canvas().readRails().at(0);
    EXPECT_EQ(hero.hiddenPixels, hero.drawnPixels);
}

TEST(Demo, TheHeroPassesBehindEveryKindOfOccluder) {
    const Shipped demo("demo.json");
    const stage::LevelRays rays(demo.scene);
    const stage::View view = demo.snapshot(0).view;
    const model::Model& village = *rays.instances().at(0).model;
    std::set<int> inFront;
    for (const stage::PathKey& key : demo.scene.stage().characters.at(0).path) {
        for (const float height : {0.1F, 0.4F, 0.7F}) {
            const glm::vec3 point = key.position + glm::vec3(0, height, 0);
            const stage::Ray ray = view.rayTo(point);
            const auto hit = rays.cast(ray, stage::Surfaces::Visible, glm::distance(ray.origin, point));
            if (hit) inFront.insert(hit->part);
        }
    }
    for (const char* name : {"Bakery roof", "Bridge rail", "Picket fence", "Foliage", "Water", "Glass"}) {
        const auto parts = village.findParts(name);
        EXPECT_TRUE(std::any_of(parts.begin(), parts.end(), [&](int part) { return inFront.contains(part); })) << name;
    }
}

TEST(Demo, TheSilhouetteFlashesAtTheFenceUntilTheRailIsTuned) {
    Shipped demo("demo.json");
    const std::vector<double> spells = spellsAtTheFence(demo);
    EXPECT_EQ(spells.size(), 2U);
    for (const double seconds : spells) EXPECT_LT(seconds, 0.5);

    demo.look.characterSilhouette->minHiddenShare = 0.35F;
    EXPECT_TRUE(spellsAtTheFence(demo).empty());
}

TEST(Demo, PassesItsOwnReadabilityUnderDioramaAsItIs) {
    const Shipped demo("demo.json");
    Look hardEdged = demo.look;
    hardEdged.characterSilhouette->smoothEdges = false;
    EXPECT_EQ(hardEdged, builtInLook("diorama"));

    // A few frames, and those near the worst. `scrim audit` judges them all.
    const analysis::Playthrough walk{
        std::make_shared<const stage::Scene>(demo.scene), {demo.scene.duration(), 10}, {.size = {640, 360}}};
    analysis::Auditor auditor(Shipped::renderer());
    analysis::Audit audit(auditor, walk, demo.look, 6);
    while (audit.advance()) {
    }
    ASSERT_TRUE(audit.worst());
    for (const Problem& failure : audit.failures(analysis::readableContrast, "Readability"))
        ADD_FAILURE() << failure.message;
}

TEST(Demo, TheSilhouetteIsDrawnOverTheSmoke) {
    constexpr double inTheSmoke = 1.9;
    Shipped demo("demo.json");
    demo.look = Look();
    demo.look.characterSilhouette = defaultCharacterSilhouette;
    demo.look.characterSilhouette->outlineWidth = 0;
    const std::vector<Change> withSmoke = demo.changes(inTheSmoke);
    stage::Stage clear = demo.scene.stage();
    for (stage::Item& item : clear.level) item.hidden = item.smoke.has_value();
    demo.scene = stage::Scene(clear, demo.scene.assets());
    const std::vector<Change> without = demo.changes(inTheSmoke);

    ASSERT_EQ(withSmoke.size(), without.size());
    int overSmoke = 0;
    for (std::size_t index = 0; index < without.size(); ++index) {
        ASSERT_EQ(withSmoke[index].after, without[index].after);
        overSmoke += withSmoke[index].before.r > without[index].before.r + 30 ? 1 : 0;
    }
    EXPECT_GT(overSmoke, 50);
}

}  // namespace
}  // namespace scrim::test
