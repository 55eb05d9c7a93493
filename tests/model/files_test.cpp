// The files that a model names, progress, and whole folders of real models.
#include <algorithm>
#include <cstdlib>

#include "io/file.hpp"
#include "model/loading.hpp"
#include "support/scratch_folder.hpp"

namespace scrim::test {
namespace {

using model::Model;

GltfBuilder triangleWithImage(const std::string& uri) {
    GltfBuilder file;
    file.add("textures", "{'source':$}", {file.add("images", "{'uri':'$'}", {uri})});
    file.triangleOf("{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}");
    return file;
}

TEST(ModelFiles, NamesAsExportersWriteThem) {
    const std::pair<std::string, std::string> urisAndNames[] = {
        {"a b", "a b"},     {"a%20b", "a b"},          {"a+b", "a+b"},
        {"❤♻", "❤♻"},       {"%E2%9D%A4", "❤"},        {"100%25", "100%"},
        {"50%", "50%"},     {"c%20d", "c%20d"},        {"sub\\\\e", "sub/e"},
        {"../up", "../up"}, {"Maps/WALL", "maps/Wall"}};
    for (const auto& [uri, name] : urisAndNames) {
        SCOPED_TRACE(uri);
        const ScratchFolder folder;
        const GltfBuilder file = triangleWithImage(uri + ".png");
        const auto path = folder.write(io::pathFromUtf8("é +/model.gltf"), file.gltf(uri + ".bin"));
        folder.write(io::pathFromUtf8("é +/" + name + ".png"), pngOf({1, 2, 3, 4}));
        // Longer than its byteLength, as files padded by a tool are.
        folder.write(io::pathFromUtf8("é +/" + name + ".bin"), file.binary() + "tail");
        const Model model = model::loadModel(path);
        EXPECT_TRUE(model.warnings.empty());
        EXPECT_EQ(model.images.at(0)->pixels[0], 1);
        EXPECT_EQ(model.dependencies.size(), 3U);
    }
}

TEST(ModelFiles, AMissingImageWarnsAndIsStillWatched) {
    const ScratchFolder folder;
    const Model model = model::loadModel(folder.write("model.glb", triangleWithImage("lost.png").glb()));
    EXPECT_EQ(model.warnings.at(0).code, "texture-missing");
    EXPECT_TRUE(mentions(model.warnings[0].message, "lost.png"));
    EXPECT_EQ(model.dependencies.back(), folder.path() / "lost.png");
}

TEST(ModelFiles, AMissingShortOrFolderBufferIsNamed) {
    const ScratchFolder folder;
    GltfBuilder file;
    file.triangle();
    folder.write("short.bin", "1234");
    folder.write("folder.bin/inside", "");
    for (const char* name : {"lost.bin", "short.bin", "folder.bin"}) {
        EXPECT_TRUE(mentions(refusalOf(file.gltf(name), folder.path() / "model.gltf"), name));
    }
}

TEST(ModelFiles, OnlyLocalFilesAreRead) {
    // The loader has no code that opens a connection: these are refused by their spelling.
    for (const char* uri : {"https://example.invalid/a", "//example.invalid/a", "%2F%2Fexample.invalid/a"}) {
        const GltfBuilder file = triangleWithImage(uri);
        EXPECT_TRUE(refuses(file.gltf(uri), "model-remote-uri", uri));
        EXPECT_TRUE(mentions(load(file).warnings.at(0).message, "not a local file"));
    }
}

TEST(Progress, GrowsToOneAndCanCancelAtEveryStep) {
    for (const std::string& bytes :
         {riggedTriangle().glb(), triangleWithImage("data:;base64," + base64(pngOf({1, 2, 3, 4}))).glb()}) {
        std::vector<float> shares;
        load(bytes, {.progress = [&](float share) {
                 shares.push_back(share);
                 return true;
             }});
        ASSERT_GT(shares.size(), 5U);
        EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
        EXPECT_EQ(shares.front(), 0);
        EXPECT_EQ(shares.back(), 1);
        for (std::size_t last = 1; last <= shares.size(); ++last) {
            std::size_t calls = 0;
            EXPECT_THROW(load(bytes, {.progress = [&](float) { return ++calls < last; }}), model::Cancelled);
            EXPECT_EQ(calls, last);
        }
    }
}

/// A model must open, unless it needs an extension or a version that is then named. Returns how many opened.
int openAllIn(const std::filesystem::path& folder) {
    int opened = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (!model::hasModelExtension(entry.path())) continue;
        SCOPED_TRACE(entry.path());
        try {
            const Model model = model::loadModel(entry.path());
            EXPECT_EQ(brokenPromise(model), "");
            EXPECT_FALSE(model.bounds.empty());
            for (const Problem& warning : model.warnings) {
                EXPECT_TRUE(warning.code == "model-approximated" || mentions(warning.message, "KTX2"))
                    << toString(warning);
            }
            ++opened;
        } catch (const Error& error) {
            EXPECT_EQ(error.problems().at(0).code, "model-unsupported") << error.what();
        }
    }
    return opened;
}

TEST(RealModels, TheDemo) {
    EXPECT_GE(openAllIn(SCRIM_SOURCE_DIR "/assets"), 5);
}

TEST(RealModels, TheCorpus) {
    const char* folder = std::getenv("SCRIM_GLTF_CORPUS");
    if (folder == nullptr) GTEST_SKIP() << "Set SCRIM_GLTF_CORPUS to a folder of models.";
    EXPECT_GT(openAllIn(folder), 0);
}

}  // namespace
}  // namespace scrim::test
