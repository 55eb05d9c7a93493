// Models as game teams really export them.
#include <gtest/gtest.h>

#include "stage/arrange.hpp"
#include "stage/ground.hpp"
#include "stage/motion.hpp"
#include "support/box_model.hpp"
#include "support/text.hpp"

namespace scrim::stage {
namespace {

using Names = std::vector<std::string>;

TEST(SolidBlend, AWarningNamesTheWallOnceAndNotTheWater) {
    test::BoxWorld world({{{"pond", {0, 0, 0}, {4, 1, 4}, test::BoxMaterial::Water},
                           {"rampart", {0, 0, 5}, {4, 3, 6}, test::BoxMaterial::SolidBlend}}});
    world.stage.level.push_back(world.stage.level[0]);
    const std::vector<Problem> problems = world.scene()->problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].code, "solid-blend");
    EXPECT_TRUE(test::mentions(problems[0].message, ": \"rampart\" in level.gltf"));

    for (Item& item : world.stage.level) item.noDepthParts = {"rampart"};
    EXPECT_TRUE(world.scene()->problems().empty()) << "the stage means it";
}

Names leftOutOf(const Names& names) {
    test::BoxModel level;
    for (const std::string& name : names) level.boxes.push_back({name, {0, 0, 0}, {4, 3, 4}});
    test::BoxWorld world(level);
    std::vector<Problem> warnings;
    adopt(world.stage, world.scene()->assets(), {Role::Level, 0}, warnings);
    const Names& hidden = world.stage.level[0].hiddenParts;
    EXPECT_EQ(warnings.size(), hidden.empty() ? 0U : 1U);
    if (!hidden.empty()) {
        EXPECT_TRUE(test::mentions(warnings.at(0).message, hidden[0]));
    }
    return hidden;
}

TEST(HelperParts, CollisionAndNavigationMeshesAreLeftOut) {
    for (const char* name : {"Floor-colonly", "Rock_ConvColOnly.002", "Paths$navmesh", "NavMesh", "Hall-occonly",
                             "UCX_Barn_01", "UBX_Barn", "BarnCollider", "Collision_Barn", "barn collision mesh"}) {
        EXPECT_EQ(leftOutOf({"Barn", name}), Names{name});
    }
    EXPECT_EQ(leftOutOf({"Barn", "Floor-col", "Column", "Colonnade", "Lodge2", "Cusp_1", "Fern_NoCollision"}), Names{});
    EXPECT_EQ(leftOutOf({"UCX_Barn"}), Names{}) << "it was opened to be looked at";
}

TEST(HelperParts, OnlyTheFinestLevelOfDetailIsKept) {
    EXPECT_EQ(leftOutOf({"Oak_LOD2", "Oak_LOD0", "Oak_LOD1.004"}), (Names{"Oak_LOD2", "Oak_LOD1.004"}));
    EXPECT_EQ(leftOutOf({"Oak", "oak.lod1"}), Names{"oak.lod1"});
    EXPECT_EQ(leftOutOf({"Rock1_LOD0", "Rock2_LOD1", "Rock2_LOD2"}), Names{"Rock2_LOD2"});
}

test::BoxModel hamletWith(const std::vector<test::Box>& more, float unit = 1) {
    test::BoxModel level{{test::boxFloor(15), {"barn", {-2, 0, 0}, {2, 3, 3}}, {"mill", {6, 0, -7}, {10, 4, -4}}}};
    level.boxes.insert(level.boxes.end(), more.begin(), more.end());
    for (test::Box& box : level.boxes) box = {box.name, box.min * unit, box.max * unit, box.material};
    return level;
}

TEST(Backdrop, DecidesNeitherScaleNorPlaceNorFraming) {
    const test::Box sky{"a", glm::vec3(-4000), glm::vec3(4000)};
    const test::Box peak{"b", {900, -50, -300}, {1500, 600, 300}};
    const test::Box moon{"c", {0, 700, 0}, {20, 720, 20}};
    for (const std::vector<test::Box>& scenery : {std::vector{sky}, {peak}, {moon}, {sky, peak, moon}}) {
        test::BoxWorld world(hamletWith(scenery));
        world.stage.characters.clear();
        EXPECT_EQ(fitFactor(*world.scene(), {Role::Level, 0}), std::nullopt);
        EXPECT_LT(glm::length(cameraAt(*world.scene(), 0, {160, 90}).position), 100);
    }
    EXPECT_EQ(fitFactor(*test::BoxWorld(hamletWith({sky}, 100)).scene(), {Role::Level, 0}), 0.01f);

    const Camera camera = arrange(*test::BoxWorld(hamletWith({sky})).scene()).stage.camera;
    EXPECT_EQ(camera.position, arrange(*test::BoxWorld(hamletWith({})).scene()).stage.camera.position);
    EXPECT_GT(camera.farPlane, 7000) << "the sky is still drawn";
}

TEST(Backdrop, IsNotWhatStandsOnTheLevelsOwnGround) {
    const auto kindOfLast = [](const test::BoxModel& level) {
        return test::BoxWorld(level).scene()->assetOf({Role::Level, 0})->model().parts.back().backdrop;
    };
    const test::Box plain{"plain", {-900, -2, -900}, {900, -1, 900}};
    EXPECT_EQ(kindOfLast(hamletWith({plain})), model::Backdrop::None);
    EXPECT_EQ(kindOfLast(hamletWith({plain, {"farm", {300, -1, 0}, {310, 5, 8}}})), model::Backdrop::None);
    EXPECT_EQ(kindOfLast(hamletWith({plain, {"peak", {300, -1, 0}, {800, 400, 500}}})), model::Backdrop::Far);
    EXPECT_EQ(kindOfLast(hamletWith({plain, {"a", glm::vec3(-900), glm::vec3(900), test::BoxMaterial::Unlit}})),
              model::Backdrop::Sky);
    EXPECT_EQ(kindOfLast(hamletWith({plain, {"hall", glm::vec3(-900), glm::vec3(900)}}, 10)), model::Backdrop::None);
}

/// Gives the world's hero one clip, which takes its body through those places in 4 s.
void giveClip(test::BoxWorld& world, const std::string& name, const std::vector<glm::vec3>& places) {
    model::Model model = model::loadModel(world.hero().model);
    model::Channel channel{.target = model.parts[0].node};
    for (const glm::vec3& place : places) {
        const glm::vec3 key = model.nodes[channel.target].translation + place;
        channel.times.push_back(4 * static_cast<float>(channel.times.size()) / static_cast<float>(places.size() - 1));
        channel.values.insert(channel.values.end(), {key.x, key.y, key.z});
    }
    model.clips = {{name, 4, {channel}}};
    world.assets[keyOf(world.hero())] = std::make_shared<const Asset>(std::move(model));
    world.hero().clip = name;
}

glm::vec3 heroAt(const Scene& scene, double time) {
    return scene.instanceAt({Role::Character, 0}, time, {}).value().bounds.center();
}

TEST(RootMotion, CarriesACharacterThatHasNoPathAndTheCameraFollows) {
    for (const auto& places : {std::vector<glm::vec3>{{0, 0, 0}, {-9, 3, 4}}, {{0, 0, 0}, {8, 0, 0}, {0, 0, 0}}}) {
        test::BoxWorld world;
        giveClip(world, "Walk", places);
        world.hero().rotation.y = 90;
        world.stage.camera.rig = Rig::Diorama;
        const auto scene = world.scene();
        EXPECT_GT(glm::distance(heroAt(*scene, 2), heroAt(*scene, 0)), 4);
        for (const double time : {0.0, 1.3, 3.99, 4.01}) {
            EXPECT_LT(glm::distance(cameraAt(*scene, time, {160, 90}).target, heroAt(*scene, time)), 0.01) << time;
        }
    }
}

TEST(RootMotion, ASwayIsNone) {
    test::BoxWorld world;
    giveClip(world, "Idle", {{0, 0, 0}, {0.2f, 0.5f, 0}, {0, 0, 0}});
    EXPECT_EQ(world.scene()->travelOf({Role::Character, 0}), nullptr);
}

TEST(RootMotion, AnArrangedCharacterWalksAsItsClipDoesAndNeverJumps) {
    test::BoxWorld world(hamletWith({}));
    giveClip(world, "Take 1", {{0, 0, 0}, {4, 0, 0}});
    const Scene scene(arrange(*world.scene()).stage, world.assets);
    const Item& hero = scene.stage().characters[0];
    ASSERT_GT(hero.path.size(), 2U);
    EXPECT_EQ(hero.rotation.y, -90);
    EXPECT_NEAR(glm::distance(heroAt(scene, 0.3), heroAt(scene, 0.5)), 0.2, 0.01);
    EXPECT_LT(glm::distance(heroAt(scene, 3.99), heroAt(scene, 4.01)), 0.03);

    world.hero() = besideViewTarget(*world.scene(), 0);
    EXPECT_LT(glm::distance(heroAt(*world.scene(), 0), heroAt(*world.scene(), 3)), 1e-3) << "one that stands stays";
}

TEST(Feet, AreNotAWeaponThatReachesBelowThem) {
    const auto feetOf = [](const std::vector<test::Box>& boxes) {
        return measureBody(*test::BoxWorld(test::boxYard(), {boxes}).scene(), {Role::Character, 0}).feet.y;
    };
    const test::Box trunk{"trunk", {-0.25f, 0, -0.2f}, {0.25f, 1.8f, 0.2f}};
    EXPECT_EQ(feetOf({trunk, {"spear", {0.4f, -0.5f, 0.2f}, {0.45f, 1.5f, 0.25f}}}), 0);
    EXPECT_EQ(feetOf({trunk, {"legs", {-0.1f, -0.5f, 0}, {0.1f, 0, 0.05f}}}), -0.5f);
    EXPECT_EQ(feetOf({{"centred", {-0.25f, -0.9f, -0.2f}, {0.25f, 0.9f, 0.2f}}}), -0.9f);

    // However large it is, and wherever it hangs, if a joint carries it.
    test::BoxWorld world(test::boxYard(), {{trunk, {"shield", {-0.5f, -0.6f, 0.2f}, {0.5f, 1, 0.3f}}}});
    model::Model knight = model::loadModel(world.hero().model);
    knight.skins = {{{0}, {glm::mat4(1)}}};
    knight.nodes[knight.parts[1].node].parent = 0;
    world.assets[keyOf(world.hero())] = std::make_shared<const Asset>(std::move(knight));
    EXPECT_EQ(besideViewTarget(*world.scene(), 0).position.y, 0);

    // A robot's body is carried by its joints too, and its hands are not its feet.
    test::BoxWorld works(test::boxYard(), {{{"hands", {0.3f, 0.6f, 0}, {0.35f, 1.7f, 0.05f}}, trunk}});
    model::Model robot = model::loadModel(works.hero().model);
    robot.skins = {{{0}, {glm::mat4(1)}}};
    robot.nodes[robot.parts[1].node].parent = 0;
    works.assets[keyOf(works.hero())] = std::make_shared<const Asset>(std::move(robot));
    EXPECT_EQ(besideViewTarget(*works.scene(), 0).position.y, 0);
}

TEST(Feet, AreNotMovedByALeap) {
    test::BoxWorld world;
    giveClip(world, "Run", {{0, 0, 0}, {0, 0.6f, 0}, {0, 0, 0}});
    EXPECT_EQ(measureBody(*world.scene(), {Role::Character, 0}, 2).feet.y, 0);
}

TEST(Sprites, ALargePictureIsFittedAndStandsInViewButPixelArtKeepsItsSize) {
    test::BoxWorld world;
    world.hero().position = {0, 0, 4};
    world.stage.camera = {.rig = Rig::Diorama, .position = {0, 4, 9}};
    std::vector<Problem> warnings;
    const auto open = [&](int width, int height) {
        const model::Image image{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height, 255)};
        const auto file = world.folder.write(std::to_string(width) + ".png", model::encodePng(image));
        const ItemRef item = addItem(world.stage, Role::Character, {.sprite = Sprite{.image = file}});
        adopt(world.stage, world.scene()->assets(), item, warnings);
        world.stage[item] = besideViewTarget(*world.scene(), item.index);
        return world.scene()->instanceAtRest(item, 0).value().bounds;
    };
    const model::Bounds picture = open(480, 270);
    EXPECT_NEAR(picture.size().y, 1.8, 0.1);
    EXPECT_EQ(warnings.at(0).code, "scale-fitted");
    const glm::vec2 middle = cameraAt(*world.scene(), 0, {160, 90}).project(picture.center(), {160, 90}).value();
    EXPECT_EQ(middle, glm::clamp(middle, 0.1f, 0.9f));

    EXPECT_EQ(open(128, 32).size().y, 2);
    EXPECT_EQ(warnings.size(), 1U);
}

}  // namespace
}  // namespace scrim::stage
