#include "desk.hpp"
#include "model/image.hpp"

namespace scrim::editor {
namespace {

class Reloading : public Desk {
protected:
    Reloading() { open({"game/yard.json"}); }

    const std::string theirLook = R"({"characterSilhouette": {"fillOpacity": 0.125}})";
    const std::string theirStage =
        R"({"look": "look.json", "characters": [{"model": "art/knight.gltf", "position": [7, 0, 0]}]})";
};

TEST_F(Reloading, FollowsThePresetItsBaseAndTheStage) {
    changeOnDisk("game/base.json", R"({"characterSilhouette": {"outlineWidth": 7}})");
    wait();
    EXPECT_EQ(silhouette().outlineWidth, 7);
    changeOnDisk("game/look.json", theirLook);
    changeOnDisk("game/yard.json", theirStage);
    wait();
    EXPECT_EQ(silhouette().fillOpacity, 0.125f);
    EXPECT_EQ(hero().position.x, 7);
    EXPECT_FALSE(document->dirty());
    EXPECT_FALSE(document->outsideChange());
}

TEST_F(Reloading, KeepsTheOldLookAndStageWhileTheirFilesAreHalfWritten) {
    changeOnDisk("game/base.json", R"({"characterSilhouette": {"outl)");
    wait();
    type("fillDetail", "0.5");
    EXPECT_EQ(silhouette().outlineWidth, 3);
    EXPECT_EQ(silhouette().fillDetail, 0.5f);
    document->undo();

    changeOnDisk("game/look.json", theirLook.substr(0, 30));
    changeOnDisk("game/yard.json", "");
    wait();
    EXPECT_EQ(silhouette().fillOpacity, 0.5f);
    EXPECT_EQ(hero().position.x, 1);
    EXPECT_TRUE(document->lookDirty() && document->stageDirty()) << "what is open is now the only good copy";

    changeOnDisk("game/look.json", theirLook);
    changeOnDisk("game/yard.json", theirStage);
    wait();
    EXPECT_EQ(silhouette().fillOpacity, 0.125f);
    EXPECT_FALSE(document->dirty());
    EXPECT_TRUE(document->problems().empty());
}

TEST_F(Reloading, FollowsAModelAndKeepsTheOldOneWhileItIsHalfWritten) {
    changeOnDisk("game/art/knight.gltf", folder.read("game/art/knight.gltf").substr(0, 300));
    wait();
    EXPECT_FLOAT_EQ(heroHeight(), 1.8f);
    EXPECT_TRUE(wasTold("knight.gltf"));
    touch(test::writeBoxes(folder, "game/art/knight.gltf", test::boxPerson(0.5f)));
    wait();
    EXPECT_FLOAT_EQ(heroHeight(), 0.9f);
    EXPECT_TRUE(document->problems().empty());
    EXPECT_FALSE(document->dirty());
}

TEST_F(Reloading, FollowsATextureAndKeepsTheOldOneWhileItIsHalfWritten) {
    const auto grey = [](std::uint8_t level) {
        return model::encodePng({8, 8, std::vector<std::uint8_t>(256, level)});
    };
    const auto shown = [&] {
        return document->scene().assetOf({stage::Role::Level, 1})->model().images.at(0)->pixels.at(0);
    };
    changeOnDisk("game/art/sign.png", grey(10));
    folder.write("game/art/sign.gltf",
                 R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "cube.bin", "byteLength": 164}],
        "bufferViews": [{"buffer": 0, "byteLength": 128}], "nodes": [{"mesh": 0}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": "sign.png"}]})");
    document->addModels({at("game/art/sign.gltf")}, stage::Role::Level);
    document->finishLoads();
    ASSERT_EQ(document->stage().level.size(), 2U);
    changeOnDisk("game/art/sign.png", grey(200).substr(0, 40));
    wait();
    EXPECT_EQ(shown(), 10);
    changeOnDisk("game/art/sign.png", grey(200));
    wait();
    EXPECT_EQ(shown(), 200);
}

TEST_F(Reloading, AsksBeforeAnOutsideChangeReplacesEdits) {
    type("fillOpacity", "0.75");
    moveHeroTo(4);
    changeOnDisk("game/look.json", theirLook);
    changeOnDisk("game/yard.json", theirStage);
    wait();
    EXPECT_EQ(silhouette().fillOpacity, 0.75f);
    EXPECT_EQ(hero().position.x, 4);

    EXPECT_EQ(document->outsideChange(), at("game/look.json"));
    document->settleOutsideChange(Document::Keep::Mine);
    EXPECT_EQ(document->outsideChange(), at("game/yard.json"));
    document->settleOutsideChange(Document::Keep::Theirs);
    wait();
    EXPECT_FALSE(document->outsideChange());
    EXPECT_EQ(silhouette().fillOpacity, 0.75f);
    EXPECT_TRUE(document->lookDirty());
    EXPECT_EQ(hero().position.x, 7);
    document->undo();
    EXPECT_EQ(hero().position.x, 4);
}

TEST_F(Reloading, AsksNothingAboutItsOwnSavesOrAFileThatWasOnlyTouched) {
    type("fillOpacity", "0.75");
    document->saveLook();
    type("fillOpacity", "0.25");
    wait();
    touch(at("game/look.json"));
    wait();
    EXPECT_FALSE(document->outsideChange());
    EXPECT_EQ(silhouette().fillOpacity, 0.25f);
}

TEST_F(Reloading, WorkWhoseFileIsLostIsAutosavedWithoutAnEdit) {
    wait();
    std::filesystem::remove(at("game/look.json"));
    wait();
    ASSERT_TRUE(document->lookDirty());
    std::string kept;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(at("state"))) {
        if (entry.path().extension() == ".json") kept += folder.read(entry.path());
    }
    EXPECT_NE(kept.find("fillOpacity"), std::string::npos);
}

TEST_F(Reloading, AStageThatNowNamesABrokenLookKeepsThatName) {
    folder.write("game/next.json", "{");
    changeOnDisk("game/yard.json", R"({"look": "next.json", "characters": [{"model": "art/knight.gltf"}]})");
    wait();
    moveHeroTo(3);
    document->saveStage();
    EXPECT_NE(folder.read("game/yard.json").find(R"("next.json")"), std::string::npos);
}

}  // namespace
}  // namespace scrim::editor
