#include "model/limits.hpp"
#include "model/loading.hpp"

namespace scrim::test {
namespace {

/// A triangle, and a node for each of `uses` with that light.
GltfBuilder litFile(const std::string& lights, std::initializer_list<int> uses = {0}) {
    GltfBuilder file;
    file.triangle();
    file.set("extensionsUsed", "['KHR_lights_punctual']");
    file.set("extensions", "{'KHR_lights_punctual':{'lights':[" + lights + "]}}");
    for (const int light : uses) {
        file.add("nodes", "{'name':'Lamp','extensions':{'KHR_lights_punctual':{'light':$}}}", {light});
    }
    return file;
}

TEST(Lights, PointsAndSpotsAreRead) {
    const model::Model model =
        load(litFile("{'type':'point','color':[1,0.5,0],'intensity':900,'range':4},"
                     "{'type':'spot','intensity':50,'spot':{'innerConeAngle':0.25}}",
                     {1, 0, 1}));
    EXPECT_TRUE(model.warnings.empty());
    ASSERT_EQ(model.lamps.size(), 3U);
    const model::Light& point = model.lights[model.lamps[1].light];
    EXPECT_EQ(model.nodes[model.lamps[1].node].name, "Lamp #2");
    EXPECT_FALSE(point.spot);
    EXPECT_EQ(point.color, glm::vec3(1, 0.5, 0));
    EXPECT_EQ(point.candela, 900);
    EXPECT_EQ(point.range, 4);
    const model::Light& spot = model.lights[model.lamps[2].light];
    EXPECT_TRUE(spot.spot);
    EXPECT_FALSE(spot.range);
    EXPECT_EQ(spot.innerAngle, 0.25);
    EXPECT_NEAR(spot.outerAngle, 0.7854, 1e-4);
}

TEST(Lights, OldBlenderExportsAreInWatts) {
    const auto candelaBy = [](const std::string& version, const std::string& intensity) {
        GltfBuilder file = litFile("{'type':'point','intensity':" + intensity + "}");
        file.set("asset", "{'version':'2.0','generator':'Khronos glTF Blender I/O " + version + "'}");
        return load(file).lights.at(0).candela;
    };
    // What each writes for 150 W.
    for (const char* old : {"v1.8.19", "v3.3.27"}) EXPECT_NEAR(candelaBy(old, "150"), 8152.7, 0.1);
    for (const char* recent : {"v3.4.50", "v4.2.57"}) EXPECT_NEAR(candelaBy(recent, "8152.7"), 8152.7, 0.1);
}

TEST(Lights, AFaultIsNamedAndLosesNoModel) {
    struct Case {
        const char* light;
        const char* words;
        std::size_t lamps;
    };
    for (const auto& [light, words, lamps] : {
             Case{"{'type':'directional'}", "the look gives the sun", 0},
             Case{"{'type':'area'}", "is not one of point, spot, directional", 0},
             Case{"{}", "has no type", 0},
             Case{"7", "7 is not an object", 0},
             Case{"", "uses light 0, but the file has 0", 0},
             Case{"{'type':'point','intensity':'high'}", "is not a number", 1},
             Case{"{'type':'point','intensity':-5}", "intensity of -5 is out of range", 1},
             Case{"{'type':'point','range':-1}", "range of -1", 1},
             Case{"{'type':'point','color':[1,'x',1]}", "is not a number", 1},
             Case{"{'type':'point','color':[1,1,1,1]}", "a list of 3 numbers", 1},
             Case{"{'type':'spot','spot':{'outerConeAngle':45}}", "outerConeAngle of 45", 1},
             Case{"{'type':'point','intensity':8}", "localLightScale to 683", 1},
         }) {
        const model::Model model = load(litFile(light));
        EXPECT_EQ(model.parts.size(), 1U);
        EXPECT_EQ(model.lamps.size(), lamps) << light;
        EXPECT_TRUE(mentions(model.warnings.at(0).message, words));
    }
}

TEST(Lights, ThosePastTheLimitAreLeftOut) {
    GltfBuilder file = litFile("{'type':'point','intensity':900}");
    file.add("nodes", repeated("{'extensions':{'KHR_lights_punctual':{'light':0}}}", model::limits::lamps));
    const model::Model model = load(file);
    EXPECT_EQ(model.lamps.size(), model::limits::lamps);
    EXPECT_TRUE(mentions(model.warnings.at(0).message, "limit of 4096"));
}

TEST(Lights, ClipsAnimateEveryValue) {
    GltfBuilder file = litFile("{'type':'spot','intensity':900,'spot':{}}");
    const std::string light = "/extensions/KHR_lights_punctual/lights/0/";
    for (const char* key : {"intensity", "range", "spot/innerConeAngle", "spot/outerConeAngle"}) {
        file.animatePointer(light + key, {0, 2}, file.floats("SCALAR", {0, 1}));
    }
    file.animatePointer(light + "color", {0, 2}, file.floats("VEC3", {1, 0, 0, 0, 0, 1}));
    const model::Model model = load(file);
    EXPECT_TRUE(model.warnings.empty());
    model::Pose pose(model);
    const auto lightIn = [&](int clip) {
        pose.set(clip, 1);
        return pose.lightOf(model.lamps.at(0));
    };
    EXPECT_EQ(lightIn(0).candela, 0.5);
    EXPECT_EQ(lightIn(1).range, 0.5);
    EXPECT_EQ(lightIn(1).candela, 900) << "another clip starts from rest";
    EXPECT_EQ(lightIn(2).innerAngle, 0.5);
    EXPECT_EQ(lightIn(3).outerAngle, 0.5);
    EXPECT_EQ(lightIn(4).color, glm::vec3(0.5, 0, 0.5));
}

}  // namespace
}  // namespace scrim::test
