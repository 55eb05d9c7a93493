#include "json/reader.hpp"
#include "model/loading.hpp"
#include "support/run_scrim.hpp"

namespace scrim::test {
namespace {

GltfBuilder labelledFigure() {
    GltfBuilder file = riggedTriangle();
    file.triangleOf("{'name':'Label {} %s','alphaMode':'BLEND','extras':{'depthWrite':false}}");
    return file;
}

TEST(Info, SaysWhatAModelHoldsAndWhyAPartIsLeftOut) {
    const ScratchFolder folder;
    folder.write("it's.glb", labelledFigure().glb());
    const Outcome outcome = runScrim(folder, {"info", "it's.glb"});
    EXPECT_EQ(outcome.exitCode, 0);
    for (const char* line : {"Triangles: 2", "Size: 1 x 1 x 0 m", "Clip 1: 1.00 s", "Label {} %s: blend, one-sided",
                             "no twin in a character: 1\n  Node 3: its material has extras.depthWrite: false",
                             "hide nothing: 1\n  Node 3"}) {
        EXPECT_TRUE(mentions(outcome.output, line));
    }
}

TEST(Info, AsJson) {
    const ScratchFolder folder;
    folder.write("figure.glb", labelledFigure().glb());
    std::vector<Problem> problems;
    const json::Value info =
        json::read(runScrim(folder, {"info", "figure.glb", "--json"}).output, "", problems).value();
    EXPECT_EQ(*info.find("triangles"), json::Value(2));
    EXPECT_EQ(*info.find("size"), json::Value::array({1, 1, 0}));
    EXPECT_EQ(info.find("clips")->items().size(), 2U);
    const std::vector<json::Value>& parts = info.find("parts")->items();
    EXPECT_EQ(*parts.at(0).find("takesTwin"), json::Value(true));
    EXPECT_EQ(*parts.at(1).find("takesTwin"), json::Value(false));
    EXPECT_TRUE(mentions(parts[1].find("whyHidesNothing")->string(), "depthWrite"));
}

TEST(Info, ListsLights) {
    const ScratchFolder folder;
    folder.write("lit.glb", litTriangle().glb());
    EXPECT_TRUE(mentions(runScrim(folder, {"info", "lit.glb"}).output, "Lights: 1\n  Torch: spot, 900 cd, range 4 m"));
    std::vector<Problem> problems;
    const json::Value info = json::read(runScrim(folder, {"info", "lit.glb", "--json"}).output, "", problems).value();
    EXPECT_EQ(*info.find("lights")->items().at(0).find("position"), json::Value::array({0, 2, 0}));
}

TEST(Info, BadInputNamesTheFile) {
    const ScratchFolder folder;
    folder.write("half.glb", labelledFigure().glb().substr(0, 100));
    for (const char* name : {"half.glb", "lost.glb"}) {
        const Outcome outcome = runScrim(folder, {"info", name});
        EXPECT_EQ(outcome.exitCode, 1);
        EXPECT_TRUE(mentions(outcome.errors, name));
        EXPECT_EQ(outcome.output, "");
    }
    EXPECT_EQ(runScrim(folder, {"info"}).exitCode, 2);
}

}  // namespace
}  // namespace scrim::test
