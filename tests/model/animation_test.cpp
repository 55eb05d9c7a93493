// Skins, morphs, clips and avatars.
#include "model/loading.hpp"

namespace scrim::test {
namespace {

using model::Model;

TEST(Skins, JointsAlonePlaceASkinnedMesh) {
    const Model model = load(riggedTriangle());
    EXPECT_TRUE(isNear(model.bounds.max, {1, 1, 0}));
    EXPECT_TRUE(isNear(posedVertex(model, 2, 0, 0.5), {0, 2, 0}));
    EXPECT_TRUE(isNear(posedVertex(model, 1, 0, 0.5), {1, 0, 0}));
    model::Pose pose(model);
    pose.set(0, 0.5);
    EXPECT_TRUE(isNear(pose.bounds().max, {1, 2, 0}));
}

TEST(Skins, EightWeightsOfAThousandJoints) {
    GltfBuilder file;
    for (int joint = 0; joint < 1000; ++joint) file.add("nodes", "{'translation':[0,0,$]}", {joint});
    file.add("skins", "{'joints':[$]}", {repeated("$", 1000)});
    // They add up to 4, not 1.
    const int weights = file.floats("VEC4", std::vector<float>(12, 0.5f));
    file.triangle(fill(",'JOINTS_0':$,'JOINTS_1':$,'WEIGHTS_0':$,'WEIGHTS_1':$",
                       {file.shorts("VEC4", {0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0}),
                        file.shorts("VEC4", {996, 997, 998, 999, 0, 0, 0, 0, 0, 0, 0, 0}), weights, weights}),
                  {}, ",'skin':0");
    EXPECT_TRUE(isNear(posedVertex(load(file), 0), {0, 0, 499.5f}));
}

TEST(Skins, JointsOfAMeshWithNoSkinAreIgnored) {
    GltfBuilder file = riggedTriangle();
    file.triangle(fill(",'JOINTS_0':$", {file.shorts("VEC4", std::vector<std::uint16_t>(12, 40))}));
    const Model model = load(file);
    EXPECT_EQ(model.parts.at(0).skin, 0);
    EXPECT_TRUE(model.primitiveOf(model.parts.at(1)).jointSets.empty());
}

TEST(Morphs, ASparseTargetFollowsItsClip) {
    const Model model = load(riggedTriangle());
    EXPECT_TRUE(isNear(posedVertex(model, 0, 1, 0.25), {0, 0, 1}));
    EXPECT_TRUE(isNear(posedVertex(model, 1, 1, 0.25), {1, 0, 0}));
}

TEST(Morphs, AHundredTargetsAddUp) {
    GltfBuilder file;
    for (int target = 0; target < 100; ++target) file.floats("VEC3", {0, 0, 1, 0, 0, 0, 0, 0, 0});
    file.triangle({}, fill(",'targets':[$]", {repeated("{'POSITION':$}", 100)}),
                  fill(",'weights':[$]", {repeated("$", 100)}));
    const Model model = load(file);
    EXPECT_TRUE(isNear(posedVertex(model, 0), {0, 0, 4950}));
    EXPECT_EQ(model.bounds.max.z, 4950);
}

TEST(Clips, TheThreeInterpolations) {
    GltfBuilder file;
    file.triangle();
    file.animate(0, "translation", "STEP", {1, 3}, "VEC3", {2, 0, 0, 10, 0, 0});
    file.animate(0, "translation", "LINEAR", {1, 3}, "VEC3", {2, 0, 0, 10, 0, 0});
    file.animate(0, "translation", "CUBICSPLINE", {1, 3}, "VEC3",
                 {99, 0, 0, 2, 0, 0, 4, 0, 0, -2, 0, 0, 10, 0, 0, 99, 0, 0});
    Model model = load(file);
    for (model::Clip& clip : model.clips) clip.duration = 8;  // As a longer channel would make it.
    EXPECT_EQ(posedVertex(model, 0, 0, 2.9).x, 2);
    EXPECT_EQ(posedVertex(model, 0, 1, 1.5).x, 4);
    EXPECT_EQ(posedVertex(model, 0, 2, 2).x, 7.5f);  // (2 + 10) / 2 + 2 s * (4 - -2) / 8
    for (int clip = 0; clip < 3; ++clip) {
        EXPECT_EQ(posedVertex(model, 0, clip, 0).x, 2);
        EXPECT_EQ(posedVertex(model, 0, clip, 7).x, 10);
    }
}

TEST(Clips, RotationsTakeTheShortWayAtAnEvenPace) {
    GltfBuilder file;
    file.triangle();
    file.animate(0, "rotation", "LINEAR", {0, 3}, "VEC4", {0, 0, 0, 1, 0, 0, -0.70710678f, -0.70710678f});
    EXPECT_TRUE(isNear(posedVertex(load(file), 1, 0, 1), {0.8660f, 0.5f, 0}));
}

TEST(Clips, LoopAndLeaveNoTraceInTheNext) {
    const Model model = load(riggedTriangle());
    model::Pose pose(model);
    for (const double seconds : {0.25, 1000.25, -0.75}) {
        pose.set(0, seconds);
        EXPECT_NEAR(pose.bounds().max.y, 1.5, 1e-4);
    }
    pose.set(1, 0.5);
    EXPECT_TRUE(isNear(pose.bounds().max, {1, 1, 2}));
    EXPECT_EQ(model.findClip("clip 1"), 1);
    EXPECT_EQ(model.findClip("Run"), model::none);
}

TEST(Avatars, BothVersionsFaceForwardAndWalk) {
    for (const int version : {0, 1}) {
        SCOPED_TRACE(version);
        const Model model = load(avatar(version));
        EXPECT_TRUE(isNear(posedVertex(model, 0), {0, 0, 1}));
        const model::Material& toon = model.materials.at(0);
        EXPECT_FALSE(toon.unlit);
        EXPECT_EQ(toon.metallic, 0);
        EXPECT_EQ(toon.depthWrite, true);

        model::Pose pose(model);
        const auto placeOf = [&](const char* name) {
            int node = 0;
            while (model.nodes.at(node).name != name) ++node;
            return glm::vec3(pose.nodeMatrix(node)[3]);
        };
        EXPECT_TRUE(isNear(placeOf("leftLowerArm"), {2, 4, 0}));
        pose.set(model.findClip("Walk"), 0.25);
        EXPECT_LT(placeOf("leftLowerArm").y, 3.3f);
        EXPECT_LT(placeOf("rightLowerArm").y, 3.3f);
        EXPECT_GT(placeOf("leftLowerLeg").z, 0.3f);
        EXPECT_LT(placeOf("rightLowerLeg").z, -0.2f);
        EXPECT_LT(placeOf("leftLowerArm").z, 0);
    }
}

TEST(AnimationPointer, MovesANodeAndNamesWhatItCannotAnimate) {
    GltfBuilder file;
    file.triangle();
    file.set("extensionsUsed", "['KHR_animation_pointer']");
    const int steps = file.floats("VEC3", {0, 0, 0, 4, 0, 0});
    file.animatePointer("/nodes/0/translation", {0, 2}, steps);
    EXPECT_TRUE(isNear(posedVertex(load(file), 0, 0, 1), {2, 0, 0}));
    EXPECT_TRUE(load(file).warnings.empty());

    for (const char* pointer : {"/materials/0/emissiveFactor", "/nodes/1/translation", "/nodes//scale"}) {
        GltfBuilder other = file;
        other.animatePointer(pointer, {0, 2}, steps);
        const model::Model model = load(other);
        EXPECT_TRUE(model.clips.at(1).channels.empty());
        EXPECT_TRUE(mentions(model.warnings.at(0).message, pointer));
    }
}

TEST(NodeVisibility, AClipShowsWhatIsInvisibleAtRestWithAllBelowIt) {
    GltfBuilder file;
    file.add("nodes", "{'children':[$],'extensions':{'KHR_node_visibility':{'visible':false}}}", {file.triangle()});
    EXPECT_TRUE(load(file).parts.empty());

    file.animatePointer("/nodes/1/extensions/KHR_node_visibility/visible", {0, 1, 2},
                        file.accessor(bytesOf<std::uint8_t>({0, 1, 0}), 5121, "SCALAR"));
    const model::Model model = load(file);
    EXPECT_TRUE(model.bounds.empty());
    model::Pose pose(model);
    const auto shows = [&](int clip, double seconds) {
        pose.set(clip, seconds);
        return pose.shows(model.parts.at(0));
    };
    EXPECT_FALSE(shows(0, 0.9));
    EXPECT_TRUE(shows(0, 1.9));
    EXPECT_FALSE(shows(model::none, 0));
}

TEST(NodeVisibility, LeavesCamerasAlone) {
    GltfBuilder file;
    file.add("cameras", "{'type':'perspective','perspective':{'yfov':1,'znear':0.1}}");
    file.add("nodes", "{'camera':0,'children':[1],'extensions':{'KHR_node_visibility':{'visible':false}}}");
    file.add("nodes", "{'camera':0}");
    EXPECT_EQ(load(file).cameras.size(), 2U);
}

}  // namespace
}  // namespace scrim::test
