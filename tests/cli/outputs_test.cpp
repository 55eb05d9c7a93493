// No command writes over what it reads, nor a format under another's name.
#include <gtest/gtest.h>

#include <map>

#include "model/image.hpp"
#include "support/run_scrim.hpp"
#include "support/text.hpp"

namespace scrim::test {
namespace {

class CommandOutputs : public testing::Test {
protected:
    CommandOutputs() {
        const std::string texel = model::encodePng({1, 1, {200, 100, 50, 255}});
        folder.write("sprite.png", texel);
        folder.write("texture.png", texel);
        folder.write("mesh.bin", std::string(36, '\0'));
        folder.write("model.gltf", R"({"asset": {"version": "2.0"}, "images": [{"uri": "texture.png"}],
            "buffers": [{"uri": "mesh.bin", "byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");
        folder.write("root.json", R"({"base": "noon"})");
        folder.write("base.json", R"({"base": "root.json"})");
        folder.write("look.json", R"({"base": "base.json"})");
        folder.write("stage.json", R"({"look": "look.json", "level": [{"model": "model.gltf"}],
            "characters": [{"sprite": {"image": "sprite.png"}}]})");
    }

    std::map<std::filesystem::path, std::string> contents() const {
        std::map<std::filesystem::path, std::string> files;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
            files[entry.path()] = folder.read(entry.path());
        return files;
    }

    void expectRefused(const std::vector<std::string>& arguments, const std::string& words, int exitCode = 1) const {
        SCOPED_TRACE(testing::PrintToString(arguments));
        const auto before = contents();
        const Outcome outcome = runScrim(folder, arguments);
        EXPECT_EQ(outcome.exitCode, exitCode);
        EXPECT_TRUE(mentions(outcome.errors, words));
        EXPECT_EQ(outcome.output, "");
        EXPECT_TRUE(contents() == before);
    }

    ScratchFolder folder;
};

TEST_F(CommandOutputs, ExportSparesTheLookAndItsBases) {
    expectRefused({"export", "look.json", "--out", "./look.json"}, "this is the look.");
    expectRefused({"export", "look.json", "--out", "root.json"}, "this is a base of the look.");
    folder.write("noon", "A built-in look is not read from a file of its name.");
    EXPECT_EQ(runScrim(folder, {"export", "noon", "--out", "noon"}).exitCode, 0);
}

TEST_F(CommandOutputs, RenderAndAuditSpareEveryFileOfTheStage) {
    for (const char* input :
         {"stage.json", "look.json", "root.json", "model.gltf", "mesh.bin", "texture.png", "sprite.png"}) {
        expectRefused({"render", "stage.json", "--out", "new.png", "--report", input}, "[same-file]");
        std::filesystem::create_symlink(input, folder.path() / "link.png");
        std::filesystem::create_hard_link(folder.path() / input, folder.path() / "hard.png");
        expectRefused({"render", "stage.json", "--look", "dusk", "--out", "link.png"}, "[same-file]");
        expectRefused({"audit", "stage.json", "--sheet", "hard.png"}, "[same-file]");
        std::filesystem::remove(folder.path() / "link.png");
        std::filesystem::remove(folder.path() / "hard.png");
    }
    expectRefused({"render", "--character", "model.gltf", "--out", "texture.png"}, "this is a part of model.gltf.");
}

TEST_F(CommandOutputs, TwoOfOneNameAreRefused) {
    expectRefused({"render", "stage.json", "--out", "new.png", "--report", "./new.png"}, "this is the picture.");
}

TEST_F(CommandOutputs, AMissingFolderIsFoundBeforeTheStageIsRead) {
    expectRefused({"render", "none.json", "--out", "new.png", "--report", "no/r.json"}, "its folder does not exist");
    expectRefused({"audit", "none.json", "--sheet", "no/sheet.png"}, "its folder does not exist");
}

TEST_F(CommandOutputs, APictureIsWhatItsNameSays) {
    expectRefused({"render", "stage.json", "--out", "walk.gif"}, "\"walk.gif\" does not end in .png", 2);
    expectRefused({"audit", "stage.json", "--sheet", "look.json"}, "\"look.json\" does not end in .png", 2);
    for (const char* name : {"Frame.PNG", "/dev/stdout"}) {
        const Outcome outcome =
            runScrim(folder, {"render", "stage.json", "--size", "8x8", "--quality", "minimum", "--out", name});
        EXPECT_EQ(outcome.exitCode, 0) << outcome.errors;
        EXPECT_TRUE((name[0] == '/' ? outcome.output : folder.read(name)).starts_with("\x89PNG")) << name;
    }
}

TEST_F(CommandOutputs, StandardOutputIsAddedToALog) {
    const std::filesystem::path log = folder.write("log.txt", "earlier\n");
    const std::string command =
        quoteForShell(SCRIM_PROGRAM) + " export noon --out /dev/stdout >> " + quoteForShell(log.string());
    ASSERT_EQ(std::system(command.c_str()), 0);
    EXPECT_EQ(folder.read("log.txt"), "earlier\n" + runScrim(folder, {"export", "noon"}).output);
}

}  // namespace
}  // namespace scrim::test
