// A name can neither forge a line of a command's output nor steer the terminal.
#include <gtest/gtest.h>

#include "json/reader.hpp"
#include "model/image.hpp"
#include "problem/printable.hpp"
#include "support/run_scrim.hpp"
#include "support/text.hpp"

namespace scrim::test {
namespace {

TEST(Printable, SpellsControlsOutAndKeepsAllElse) {
    EXPECT_EQ(printable("村 é \\ \" 🙂 Û"), "村 é \\ \" 🙂 Û");
    EXPECT_EQ(printable("a\r\nb\tc"), "a  b c");
    EXPECT_EQ(printable("\x1b[2J\x7f\u0085\u009b\u2028\u202e\u202c"),
              R"(\u001b[2J\u007f\u0085\u009b\u2028\u202e\u202c)");
    EXPECT_EQ(printable("\x9b \xe6\n \xe6\x9d"), R"(\ufffd \ufffd  \ufffd\ufffd)");
}

TEST(PrintedNames, StayOnTheirLineInEveryCommand) {
    const std::string name = "x\nforged\u009b";
    const std::string inJson = R"("x\nforged\u009b")";
    const ScratchFolder folder;
    folder.write("texel.png", model::encodePng({1, 1, {200, 100, 50, 255}}));
    folder.write(name, R"({"name": )" + inJson + ", " + inJson + R"(: 1, "characterSilhouette":
        {"outlineWhere": "everywhere", "groups": {)" +
                           inJson + R"(: {}, "twin": {}}}})");
    folder.write("stage.json", R"({"camera": {"height": 4, "position": [0, 0, 20]}, "characters": [{"name": )" +
                                   inJson + R"(, "group": )" + inJson +
                                   R"(, "sprite": {"image": "texel.png", "pixelsPerMetre": 1}}]})");
    folder.write("mesh.bin", std::string(36, '\0'));
    folder.write(name + ".gltf", R"({"asset": {"version": "2.0"}, "materials": [{"name": )" + inJson + R"(}],
        "buffers": [{"uri": "mesh.bin", "byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "meshes": [{"name": )" + inJson +
                                     R"(, "primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}]})");

    const std::vector<std::string> audit{"audit", "stage.json", "--look", name, "--size", "32x32", "--fps", "1"};
    for (std::vector<std::string> arguments : {audit, {"check", name}, {"info", name + ".gltf"}}) {
        for (const bool asJson : {false, true}) {
            if (asJson) arguments.emplace_back("--json");
            const Outcome outcome = runScrim(folder, arguments);
            const std::string printed = outcome.output + outcome.errors;
            SCOPED_TRACE(printed);
            EXPECT_EQ(outcome.exitCode, 0);
            EXPECT_TRUE(mentions(outcome.output, asJson ? inJson.substr(1, inJson.size() - 2) : R"(x forged\u009b)"));
            EXPECT_EQ(printed.find("\nforged"), std::string::npos);
            EXPECT_EQ(printed.find("\u009b"), std::string::npos);
        }
    }
    const std::string exported = runScrim(folder, {"export", name}).output;
    EXPECT_EQ(exported.find("\u009b"), std::string::npos);
    std::vector<Problem> problems;
    const json::Value look = json::read(exported, "", problems).value_or(json::Value());
    ASSERT_TRUE(look.isObject());
    EXPECT_NE(look.find("characterSilhouette")->find("groups")->find(name), nullptr);
}

}  // namespace
}  // namespace scrim::test
