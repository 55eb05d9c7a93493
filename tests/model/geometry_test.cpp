// Accessors, meshes and scenes.
#include "model/loading.hpp"

namespace scrim::test {
namespace {

using model::Model;
using Indices = std::vector<std::uint32_t>;

TEST(Geometry, ATriangleNeedsOnlyPositions) {
    GltfBuilder file;
    file.triangle();
    for (const std::string& bytes : {file.glb(), file.gltf(), "\xef\xbb\xbf" + file.gltf()}) {
        const Model model = load(bytes);
        EXPECT_EQ(firstPrimitive(model).indices, (Indices{0, 1, 2}));
        EXPECT_TRUE(firstPrimitive(model).normals.empty());
        EXPECT_EQ(model.bounds.max, glm::vec3(1, 1, 0));
        EXPECT_EQ(model.materialOf(model.parts[0]).metallic, 1);
        EXPECT_TRUE(model.warnings.empty());
    }
}

TEST(Geometry, StripsFansAndLoopsBecomeLists) {
    const std::vector<Indices> byMode = {{0, 1, 2, 3}, {0, 1, 2, 3},       {0, 1, 1, 2, 2, 3, 3, 0}, {0, 1, 1, 2, 2, 3},
                                         {0, 1, 2},    {0, 1, 2, 1, 3, 2}, {1, 2, 0, 2, 3, 0}};
    for (int mode = 0; mode <= 6; ++mode) {
        GltfBuilder file;
        file.shape(fill("{'mode':$,'attributes':{'POSITION':$}}", {mode, file.floats("VEC3", std::vector<float>(12))}));
        const Model model = load(file);
        EXPECT_EQ(firstPrimitive(model).indices, byMode[mode]) << mode;
        EXPECT_EQ(firstPrimitive(model).topology == model::Topology::Triangles, mode >= 4);
    }
}

TEST(Geometry, InterleavedQuantisedAttributes) {
    GltfBuilder file;
    // Three shorts of position and a pad, then three signed bytes of normal and a pad.
    file.view(bytesOf<std::int16_t>({0, 0, 0, 0, 0, 0x81, -100, 0, 0, 0, 0, 0x80, 0, 200, 0, 0, 0x7f, 0}),
              ",'byteStride':12");
    file.add("accessors", "{'bufferView':0,'componentType':5122,'type':'VEC3','count':3}");
    file.add("accessors",
             "{'bufferView':0,'byteOffset':8,'componentType':5120,'normalized':true,'type':'VEC3','count':3}");
    file.shape(fill("{'attributes':{'POSITION':0,'NORMAL':1,'COLOR_0':$}}",
                    {file.shorts("VEC3", {65535, 0, 13107, 0, 0, 0, 0, 0, 0}, ",'normalized':true")}),
               ",'scale':[0.01,0.01,0.01]");
    const Model model = load(file);
    EXPECT_TRUE(isNear(posedVertex(model, 1), {-1, 0, 0}));
    EXPECT_TRUE(isNear(posedVertex(model, 2), {0, 2, 0}));
    EXPECT_EQ(firstPrimitive(model).normals, (std::vector<glm::vec3>{{0, 0, -1}, {0, 0, -1}, {1, 0, 0}}));
    EXPECT_EQ(firstPrimitive(model).colors.at(0), glm::vec4(1, 0, 0.2f, 1));
}

TEST(Geometry, SparseAccessorsWithAndWithoutAView) {
    GltfBuilder file;
    const auto sparse = [&](const std::vector<std::uint8_t>& places, const std::string& values) {
        return fill(",'sparse':{'count':$,'indices':{'bufferView':$,'componentType':5121},'values':{'bufferView':$}}",
                    {places.size(), file.view(bytesOf(places)), file.view(values)});
    };
    const int positions = file.accessor(bytesOf(std::vector<float>(12, 1)), 5126, "VEC3",
                                        sparse({1, 3}, bytesOf<float>({4, 4, 4, 7, 8, 9})));
    const int indices = file.add("accessors", "{'componentType':5123,'type':'SCALAR','count':3$}",
                                 {sparse({1, 2}, bytesOf<std::uint16_t>({3, 2}))});
    file.shape(fill("{'attributes':{'POSITION':$},'indices':$}", {positions, indices}));
    const Model model = load(file);
    // Vertex 1 is unused, and is dropped.
    EXPECT_EQ(firstPrimitive(model).indices, (Indices{0, 2, 1}));
    EXPECT_EQ(firstPrimitive(model).positions, (std::vector<glm::vec3>{{1, 1, 1}, {1, 1, 1}, {7, 8, 9}}));
}

TEST(Geometry, CompressedMeshes) {
    for (const GltfBuilder& file : {dracoSquare(), meshoptSquare()}) {
        const Model model = load(file);
        const model::Primitive& square = firstPrimitive(model);
        EXPECT_EQ(square.triangleCount(), 2U);
        EXPECT_TRUE(isNear(model.bounds.max, {2, 3, 0}));
        EXPECT_TRUE(isNear(square.normals.at(3), {0, 0, 1}, 0.01f));
        const auto corner = [&](int at) { return square.positions[square.indices[at]]; };
        EXPECT_TRUE(isNear(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), {0, 0, 6}, 0.01f));
    }
    EXPECT_TRUE(isNear(posedVertex(load(meshoptSquare()), 1, 0, 0.9999), {0, 2, 0}));
}

TEST(Geometry, ANormalWithNoDirectionTakesItsFace) {
    GltfBuilder file;
    file.triangle(fill(",'NORMAL':$", {file.floats("VEC3", {0, 0, 0, 0, 5, 0, NAN, 0, 0})}));
    const Model model = load(file);
    EXPECT_EQ(firstPrimitive(model).normals, (std::vector<glm::vec3>{{0, 0, 1}, {0, 1, 0}, {0, 0, 1}}));
    EXPECT_EQ(model.warnings.at(0).code, "model-mended");
}

TEST(Scenes, TransformsComposeWhateverTheOrderOfNodes) {
    GltfBuilder file;
    file.triangle({}, {}, ",'translation':[0,0,1],'rotation':[0,0,0.70710678,0.70710678],'scale':[2,1,1]");
    file.add("nodes", "{'children':[0],'matrix':[-1,0,0,0, 0,3,0,0, 0,0,1,0, 10,0,0,1]}");
    const Model model = load(file);
    EXPECT_TRUE(isNear(posedVertex(model, 1), {10, 6, 1}));
    EXPECT_TRUE(isNear(posedVertex(model, 2), {11, 0, 1}));
    EXPECT_TRUE(model::Pose(model).mirrored(model.parts[0]));
}

TEST(Scenes, TheDefaultElseTheFirstElseEveryNode) {
    GltfBuilder file;
    file.triangle({}, {}, ",'name':'first'");
    file.triangle({}, {}, ",'name':'second'");
    const auto shown = [&](int scene = model::none) {
        std::string names;
        for (const model::Part& part : load(file, {.scene = scene}).parts) names += part.name;
        return names;
    };
    EXPECT_EQ(shown(), "firstsecond");
    file.set("scenes", "[{'nodes':[0]},{'nodes':[1]},{}]");
    EXPECT_EQ(shown(), "first");
    file.set("scene", "1");
    EXPECT_EQ(shown(), "second");
    EXPECT_EQ(shown(0), "first");
    EXPECT_EQ(load(file, {.scene = 2}).warnings.at(0).code, "model-empty");
    EXPECT_THROW(shown(3), Error);
}

TEST(Scenes, InstancesAreCountedAndBounded) {
    GltfBuilder file;
    file.triangle(
        {}, {},
        fill(",'scale':[2,2,2],'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':$,'SCALE':$}}}",
             {file.floats("VEC3", {0, 0, 0, 5, 0, 0}), file.floats("VEC3", {1, 1, 1, 1, 4, 1})}));
    const Model model = load(file);
    EXPECT_EQ(model.triangleCount(), 2U);
    EXPECT_TRUE(isNear(model.bounds.max, {12, 8, 0}));
}

TEST(Scenes, Cameras) {
    GltfBuilder file;
    file.add("cameras", "{'type':'perspective','perspective':{'yfov':0.5235988,'znear':0.5}}");
    file.add("cameras", "{'type':'orthographic','orthographic':{'xmag':1,'ymag':3,'znear':0,'zfar':9}}");
    file.set("nodes", "[$]", {repeated("{'camera':$}", 2)});
    const Model model = load(file);
    EXPECT_NEAR(model.cameras.at(0).fovDegrees, 30, 1e-3);
    EXPECT_FALSE(model.cameras[0].farPlane);
    EXPECT_TRUE(model.cameras.at(1).orthographic);
    EXPECT_EQ(model.cameras[1].height, 6);
}

TEST(Scenes, NamesStayTextAndAreMadeUnique) {
    GltfBuilder file;
    file.triangle({}, {}, ",'name':'%s##{}♻'");
    file.triangle({}, {}, ",'name':'%s##{}♻'");
    file.triangle({}, {}, ",'name':'two\\nlines'");
    file.add("nodes", "{'name':'hand','children':[1,2]}");
    const Model model = load(file);
    EXPECT_EQ(model.parts.at(0).name, "%s##{}♻");
    EXPECT_EQ(model.parts.at(1).name, "%s##{}♻ #2");
    EXPECT_EQ(model.parts.at(2).name, "two lines");
    EXPECT_EQ(model.findParts("hand"), (std::vector{1, 2}));
    EXPECT_TRUE(model.findParts("foot").empty());
}

TEST(Scenes, ANodesNameCoversItsChildrenAndEachPartKeepsOneOfItsOwn) {
    GltfBuilder file;
    file.triangle({}, {}, ",'name':'arm','children':[1]");
    file.triangle({}, {}, ",'name':'sword'");
    file.triangle({}, {}, ",'name':'hat'");
    const Model model = load(file);
    EXPECT_EQ(model.findParts("arm"), (std::vector{0, 1}));
    for (const int part : {0, 1, 2}) EXPECT_EQ(model.findParts(model.parts.at(part).name), std::vector{part});

    const model::PartMatch match = model.matchParts({"hat", "shield", "sword", "hat", ""});
    EXPECT_EQ(match.parts, (std::vector{1, 2}));
    EXPECT_EQ(match.unknown, (std::vector<std::string_view>{"shield", ""}));
}

TEST(Scenes, ExportersHabitsReadAsTheCleanFile) {
    GltfBuilder file;
    file.triangle({}, ",'indices':-1,'material':null,'mode':4.0", ",'skin':-1,'name':7,'extras':[1],'children':[]");
    EXPECT_EQ(load(file).triangleCount(), 1U);
}

}  // namespace
}  // namespace scrim::test
