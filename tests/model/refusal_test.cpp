// Each kind of bad file, and each limit.
#include <sys/resource.h>

#include <cmath>

#include "model/loading.hpp"
#include "support/scratch_folder.hpp"

namespace scrim::test {
namespace {

GltfBuilder plainTriangle() {
    GltfBuilder file;
    file.triangle();
    return file;
}

/// The file with the first occurrence of some JSON replaced.
std::string edited(const GltfBuilder& file, const char* from, const std::string& to) {
    std::string text = file.gltf();
    return text.replace(text.find(fill(from)), std::string_view(from).size(), fill(to));
}

TEST(BadModels, OtherFilesAreRecognised) {
    EXPECT_TRUE(refuses("", "model-invalid", "empty"));
    EXPECT_TRUE(refuses("Kaydara FBX Binary", "model-invalid", "FBX"));
    EXPECT_TRUE(refuses("version https://git-lfs", "model-invalid", "git lfs pull"));
    EXPECT_TRUE(refuses("v 0 0 0", "model-invalid", "not a glTF"));
    EXPECT_TRUE(refuses("{}", "model-invalid", "not a glTF"));
    EXPECT_TRUE(refuses("{\n  \"asset\": ]", "model-invalid", ":2:12"));
    EXPECT_TRUE(refuses("{\"asset\": ", "model-invalid", "ends too early"));
    EXPECT_TRUE(refuses("{\"asset\": 1e999}", "model-invalid", "number that is too large"));
}

TEST(BadModels, AHalfWrittenFileIsRefusedWhereverItEnds) {
    for (const std::string& whole : {plainTriangle().glb(), plainTriangle().gltf()}) {
        for (std::size_t size = 0; size < whole.size(); ++size) {
            ASSERT_TRUE(refuses(whole.substr(0, size), "model-invalid", "")) << size;
        }
    }
}

TEST(BadModels, OtherVersionsAndUnknownExtensionsAreNamed) {
    GltfBuilder file = plainTriangle();
    EXPECT_TRUE(refuses(edited(file, "'2.0'", "'3.0'"), "model-unsupported", "glTF 3.0"));
    EXPECT_TRUE(refuses(edited(file, "'2.0'", "'1.0'"), "model-unsupported", "glTF 1.0"));
    EXPECT_TRUE(refuses(edited(file, "'2.0'", "'2.1','minVersion':'2.1'"), "model-unsupported", "glTF 2.1"));
    EXPECT_EQ(refusalOf(edited(file, "'2.0'", "'2.1'")), "loaded");
    file.set("extensionsUsed", "['ACME_fur']");
    EXPECT_EQ(refusalOf(file.glb()), "loaded");
    file.set("extensionsRequired", "['ACME_fur']");
    EXPECT_TRUE(refuses(file.glb(), "model-unsupported", "ACME_fur"));
}

TEST(BadModels, EveryRangeReferenceAndShapeIsChecked) {
    const struct {
        const char *from, *to, *words;
    } faults[] = {{"'mesh':0", "'mesh':1", "nodes[0].mesh"},
                  {"'mesh':0", "'mesh':-2", "nodes[0].mesh"},
                  {"'skin':0", "'skin':'0'", "nodes[0].skin"},
                  {"'skin':0", "'skin':0,'camera':0", "nodes[0].camera"},
                  {"'skin':0", "'skin':0,'matrix':[1,0,0]", "16 numbers"},
                  {"[9,9,9]", "[9,9,1e39]", "translation[2]"},
                  {"'children':[1]", "'children':[3]", "nodes[2].children[0]"},
                  {"'children':[1]", "'children':[1,2]", "cycle"},
                  {"'skin':0", "'skin':0,'children':[1]", "both node 0 and node 2"},
                  {"'attributes'", "'mode':7,'attributes'", "mode"},
                  {"'attributes'", "'material':0,'attributes'", "material"},
                  {"'attributes'", "'indices':99,'attributes'", "indices"},
                  {"'POSITION':0", "'POSITION':99", "targets[0].POSITION"},
                  {"'joints':[2,1]", "'joints':[2]", "joint 1"},
                  {"'joints':[2,1]", "'joints':[2,1,0]", "2 inverse bind matrices for 3"},
                  {"'sampler':0", "'sampler':1", "sampler 1"},
                  {"'node':1", "'node':9", "target.node"},
                  {"'LINEAR'", "'CUBICSPLINE'", "need 6"},
                  {"'buffer':0", "'buffer':1", "bufferViews[0].buffer"},
                  {"'byteOffset':0", "'byteOffset':2147483647", "bufferViews[0]: It ends at byte"},
                  {"'byteOffset':0", "'byteOffset':18446744073709551615", "byteOffset"},
                  {"'MAT4','count':2", "'MAT4','count':3", "It ends at byte 192"},
                  {"'MAT4','count':2", "'VEC4','count':2", "needs 16"},
                  {"'VEC4','count':3", "'VEC4','count':2", "elements for 3 vertices"},
                  {"'byteLength':36", "'byteLength':36,'byteStride':4", "4 bytes apart"},
                  {"'componentType':5126", "'componentType':5124", "componentType"},
                  {"'sparse':{'count':1", "'sparse':{'count':4", "replaces 4"},
                  {"base64,", "base64,!", "base64"}};
    for (const auto& fault : faults) {
        EXPECT_TRUE(refuses(edited(riggedTriangle(), fault.from, fault.to), "model-invalid", fault.words)) << fault.to;
    }
}

TEST(BadModels, FaultsInTheData) {
    GltfBuilder index;
    index.triangle({}, fill(",'indices':$", {index.shorts("SCALAR", {0, 1, 3})}));
    EXPECT_TRUE(isInvalid(index, "index 3 is past its 3 vertices"));

    GltfBuilder position;
    position.shape(fill("{'attributes':{'POSITION':$}}", {position.floats("VEC3", std::vector<float>(9, INFINITY))}));
    EXPECT_TRUE(isInvalid(position, "not finite"));

    GltfBuilder times = plainTriangle();
    times.animate(0, "scale", "LINEAR", {1, 0}, "VEC3", {1, 1, 1, 2, 2, 2});
    EXPECT_TRUE(isInvalid(times, "backwards"));

    GltfBuilder image;
    image.texture(pngOf({1, 2, 3, 4}));
    image.triangleOf("{'emissiveTexture':{'index':0}}");
    EXPECT_TRUE(refuses(edited(image, "'byteOffset':0", "'byteOffset':9999"), "model-invalid", "bufferViews[0]"));
}

TEST(BadModels, DamagedCompression) {
    const auto withByte = [](const GltfBuilder& file, std::size_t offset) {
        std::string bytes = file.glb();
        bytes[bytes.find(file.binary()) + offset] = 0x7f;
        return bytes;
    };
    EXPECT_TRUE(refuses(withByte(dracoSquare(), 0), "model-invalid", "Draco data is damaged"));
    EXPECT_TRUE(refuses(withByte(dracoSquare(), 13), "model-invalid", "Draco data is damaged"));
    EXPECT_TRUE(refuses(withByte(meshoptSquare(), 0), "model-invalid", "meshopt data is damaged"));
    EXPECT_TRUE(refuses(edited(meshoptSquare(), "'EXPONENTIAL'", "'QUATERNION'"), "model-invalid", "do not suit"));
}

/// A few bytes that ask for much: an accessor with no view is all zeros.
GltfBuilder zeros(int count, const std::string& moreOfPrimitive = {}, const std::string& moreOfNode = {}) {
    GltfBuilder file;
    file.add("accessors", "{'componentType':5126,'type':'VEC3','count':$}", {count});
    file.shape(fill("{'attributes':{'POSITION':0}$}", {moreOfPrimitive}), moreOfNode);
    return file;
}

testing::AssertionResult isTooLarge(const GltfBuilder& file, std::string_view words) {
    return refuses(file.glb(), "model-too-large", words);
}

TEST(ModelLimits, Geometry) {
    const auto targets = [](int count) {
        return fill(",'targets':[$]", {repeated("{'POSITION':0,'extras':$}", count)});
    };
    EXPECT_TRUE(isTooLarge(zeros(50'000'001), "50000000 vertices"));
    EXPECT_TRUE(isTooLarge(zeros(3, targets(1025)), "1024 morph targets"));
    EXPECT_EQ(refusalOf(zeros(3, targets(1024)).glb()), "loaded");
    EXPECT_TRUE(isTooLarge(zeros(1'000'000, targets(200)), "1536 MiB"));
    EXPECT_TRUE(isTooLarge(zeros(3, {}, ",'scale':[1e13,1,1]"), "1e12"));
    const std::string instanced = ",'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'SCALE':0}}}";
    EXPECT_TRUE(isTooLarge(zeros(30'000, {}, instanced), "drawn triangles"));
    EXPECT_TRUE(isTooLarge(zeros(4'000'001, {}, instanced), "4000000 instances"));
    EXPECT_TRUE(refuses(edited(meshoptSquare(), "'count':4,'byteStride'", "'count':2000000000,'byteStride'"),
                        "model-too-large", "1536 MiB"));
}

TEST(ModelLimits, Structure) {
    const auto chain = [](int depth) {
        GltfBuilder file;
        file.set("nodes", "[$,{}]", {repeated("{'children':[$]}", depth - 1, 1)});
        return file;
    };
    EXPECT_EQ(refusalOf(chain(4096).glb()), "loaded");
    EXPECT_TRUE(isTooLarge(chain(4097), "4096 levels of nodes"));

    // Before the JSON is parsed, which takes seconds for the longest chains.
    EXPECT_TRUE(refuses(chain(4097).gltf() + "broken", "model-too-large", "4096 levels of nodes"));
    GltfBuilder ring;
    ring.set("nodes", "[$,{'children':[0]}]", {repeated("{'children':[ $ ]}", 5000, 1)});
    EXPECT_TRUE(isInvalid(ring, "cycle"));

    GltfBuilder nested = plainTriangle();
    nested.set("extras", std::string(20'000, '[') + std::string(20'000, ']'));
    EXPECT_TRUE(isTooLarge(nested, "64 levels of nesting"));

    GltfBuilder crowded = plainTriangle();
    crowded.set("materials", "[$]", {repeated("$", 65'537)});
    EXPECT_TRUE(isTooLarge(crowded, "materials: Over the limit of 65536"));

    EXPECT_TRUE(refuses(edited(riggedTriangle(), "[2,1]", "[" + repeated("0e$", 4097) + "]"), "model-too-large",
                        "4096 joints"));
}

TEST(ModelLimits, Images) {
    const auto withImages = [](int count, int side) {
        GltfBuilder file;
        for (int index = 0; index < count; ++index) {
            file.triangleOf(fill("{'emissiveTexture':{'index':$}}", {file.texture(pngOfRow(side, 0, 8, "", side))}));
        }
        return file;
    };
    EXPECT_TRUE(isTooLarge(withImages(1, 16'385), "16385x16385"));
    EXPECT_TRUE(isTooLarge(withImages(1, 1'000'000'000), "16384 a side"));
    EXPECT_TRUE(isTooLarge(withImages(5, 16'384), "4096 MiB of decoded images"));
}

TEST(ModelLimits, OneWithinThemThatDoesNotFitInMemory) {
    const std::string bytes = zeros(48'000'000).glb();
    rlimit before{};
    getrlimit(RLIMIT_AS, &before);
    const rlimit capped{128 << 20, before.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_AS, &capped), 0);
    const std::string refusal = refusalOf(bytes);
    setrlimit(RLIMIT_AS, &before);
    EXPECT_TRUE(mentions(refusal, "test.glb: error: There is not enough memory for the model. [out-of-memory]"));
}

TEST(ModelLimits, Files) {
    const ScratchFolder folder;
    const auto huge = folder.write("huge.glb", "glTF");
    std::filesystem::resize_file(huge, (1 << 30) + 1);  // A hole, which takes no room on the disk.
    EXPECT_TRUE(
        mentions(refusalOf(plainTriangle().gltf("huge.glb"), folder.path() / "model.gltf"), "1024 MiB of files"));
    try {
        model::loadModel(huge);
        FAIL();
    } catch (const Error& error) {
        EXPECT_EQ(error.problems().at(0).code, "file-too-large");
    }
}

}  // namespace
}  // namespace scrim::test
