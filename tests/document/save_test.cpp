#include "desk.hpp"
#include "model/image.hpp"
#include "support/failures.hpp"

namespace scrim::editor {
namespace {

class Saving : public Desk {
protected:
    Saving() {
        open({"game/yard.json"});
        type("fillOpacity", "0.75");
        moveHeroTo(4);
    }

    /// Both saves fail while a `Failure` lives; afterwards the files are as they were, and saving works.
    template <class Failure, class Cause>
    void expectNothingLost(const Cause& cause) {
        const std::string before = folder.read("game/look.json") + folder.read("game/yard.json");
        std::string codes;
        {
            const Failure failure(cause);
            codes += test::problemFrom([&] { document->saveLook(); }).code;
            codes += test::problemFrom([&] { document->saveStage(); }).code;
        }
        EXPECT_EQ(codes, "file-unwritablefile-unwritable");
        EXPECT_EQ(folder.read("game/look.json") + folder.read("game/yard.json"), before);
        EXPECT_TRUE(document->lookDirty() && document->stageDirty());
        document->saveLook();
        document->saveStage();
        restart();
        open({"game/yard.json"});
        expectEdits();
    }

    void expectEdits() {
        EXPECT_EQ(silhouette().fillOpacity, 0.75f);
        EXPECT_EQ(silhouette().outlineWidth, 3);
        EXPECT_EQ(hero().position.x, 4);
        EXPECT_FLOAT_EQ(heroHeight(), 1.8f);
    }
};

TEST_F(Saving, AsKeepsRelativePathsRight) {
    std::filesystem::create_directories(at("copies/looks"));
    document->saveLookAs(at("copies/looks/forêt.json"));
    document->saveStageAs(at("copies/yard.json"));
    EXPECT_FALSE(document->dirty());
    EXPECT_NE(folder.read("copies/looks/forêt.json").find(R"("../../game/base.json")"), std::string::npos);
    EXPECT_NE(folder.read("copies/yard.json").find(R"("looks/forêt.json")"), std::string::npos);
    EXPECT_NE(folder.read("copies/yard.json").find(R"("../game/art/knight.gltf")"), std::string::npos);

    document->undo();
    document->undo();
    EXPECT_EQ(document->lookPath(), at("copies/looks/forêt.json"));
    EXPECT_EQ(silhouette().outlineWidth, 3);
    restart();
    open({"copies/yard.json"});
    expectEdits();
}

TEST_F(Saving, ALookUnderANewNameLeavesItsStageToBeSaved) {
    document->saveStage();
    document->saveLookAs(at("game/other.json"));
    EXPECT_TRUE(document->stageDirty());
}

TEST_F(Saving, NeverGoesOverAnotherOfTheOpenFiles) {
    EXPECT_THROW(document->saveLookAs(at("game/base.json")), Error);
    EXPECT_THROW(document->saveLookAs(at("game/yard.json")), Error);
    EXPECT_THROW(document->saveStageAs(at("game/look.json")), Error);
    EXPECT_THROW(document->exportLook(at("game/look.json")), Error);
}

TEST_F(Saving, AnExportOrAPictureNeverGoesOverAnInput) {
    const std::string sprite = model::encodePng({1, 1, {1, 2, 3, 255}});
    document->addModels({folder.write("game/art/sign.png", sprite)}, stage::Role::Level);
    document->finishLoads();
    std::filesystem::create_symlink(at("game/base.json"), at("link.json"));
    for (const char* input : {"game/look.json", "link.json", "game/yard.json", "game/art/sign.png",
                              "game/art/town.gltf", "game/art/cube.bin"}) {
        const std::string before = folder.read(input);
        EXPECT_THROW(document->exportLook(at(input)), Error) << input;
        EXPECT_THROW(document->saveOutput(at(input), "a picture"), Error) << input;
        EXPECT_EQ(folder.read(input), before);
    }
    open({"game/base.json"});
    EXPECT_THROW(document->exportLook(at("game/base.json")), Error) << "though it has no base to lose";
}

TEST_F(Saving, IsRefusedOverAChangeThatIsNewOrDoesNotParse) {
    for (const std::string theirs : {R"({"name": "theirs"})", "<<<<<<< HEAD\n{}\n=======\n"}) {
        folder.write("game/look.json", theirs);
        folder.write("game/yard.json", theirs);
        for (int round = 0; round < 2; ++round, wait()) {
            EXPECT_EQ(test::problemFrom([&] { document->saveLook(); }).code, "changed-on-disk");
            EXPECT_EQ(test::problemFrom([&] { document->saveStage(); }).code, "changed-on-disk");
        }
        EXPECT_EQ(folder.read("game/look.json") + folder.read("game/yard.json"), theirs + theirs);
        document->saveLookAs(document->lookPath(), Document::IfChanged::Replace);
        document->saveStageAs(document->stagePath(), Document::IfChanged::Replace);
        EXPECT_FALSE(document->dirty());
        type("fillDetail", "0.5");
        moveHeroTo(5);
    }
}

TEST_F(Saving, AfterACrashAsksAboutWhatWasPulledInBetween) {
    restart();
    folder.write("game/look.json", R"({"name": "pulled"})");
    // It is asked again after a second crash.
    for (int crash = 0; crash < 2; ++crash) {
        restart();
        document->restoreRecovery();
        wait();
        EXPECT_EQ(document->outsideChange(), at("game/look.json"));
        EXPECT_EQ(test::problemFrom([&] { document->saveLook(); }).code, "changed-on-disk");
    }
    document->settleOutsideChange(Document::Keep::Mine);
    EXPECT_FALSE(document->outsideChange()) << "the stage's file is as it was";
    document->saveLook();
    document->saveStage();
    expectEdits();
}

TEST_F(Saving, OnAFullDiskLosesNothing) {
    expectNothingLost<test::FullDisk>(20);
}

TEST_F(Saving, InAReadOnlyFolderLosesNothing) {
    expectNothingLost<test::ReadOnlyFolder>(at("game"));
}

TEST_F(Saving, KilledMidwayLeavesWholeFilesAndTheEditsToRecover) {
    document->discardUnsaved();
    document.reset();
    const auto editAndSaveForEver = [&] {
        restart();
        open({"game/yard.json"});
        moveHeroTo(4);
        for (bool other = false;; other = !other) {
            type("fillOpacity", "0.75");
            type("fillDetail", other ? "0.25" : "0.5");
            wait();
            document->saveLook();
        }
    };
    test::killWhen(editAndSaveForEver, [&] {
        const std::filesystem::directory_iterator entries(at("game"));
        return std::any_of(begin(entries), end(entries),
                           [](const auto& entry) { return entry.path().extension() == ".tmp"; });
    });
    EXPECT_NO_THROW(loadLook(at("game/look.json")));

    restart();
    startOpening({});
    ASSERT_NE(document->recovery(), nullptr);
    document->restoreRecovery();
    document->finishLoads();
    expectEdits();
    EXPECT_EQ(document->stagePath(), at("game/yard.json"));
    EXPECT_TRUE(document->stageDirty());
}

TEST_F(Saving, RecoversUntitledWorkWithItsInvalidValuesAndUntilItIsSaved) {
    document->newLook("dusk");
    type("fillOpacity", "55");
    for (int crash = 0; crash < 2; ++crash) {
        restart();
        document->restoreRecovery();
        EXPECT_EQ(document->preset().base(), "dusk");
        EXPECT_TRUE(hasProblem("out-of-range"));
        EXPECT_TRUE(document->lookDirty() && document->lookNeedsPath());
        EXPECT_EQ(hero().position.x, 4);
    }
    document->saveLookAs(at("game/dusk.json"));
    document->saveStage();
    restart();
    EXPECT_EQ(document->recovery(), nullptr);
}

TEST_F(Saving, OffersNeitherARunningEditorsWorkNorWhatWasDiscarded) {
    wait();
    EXPECT_FALSE(std::filesystem::is_empty(at("state/autosave")));
    EXPECT_EQ(Document(options()).recovery(), nullptr);
    document->discardUnsaved();
    restart();
    EXPECT_EQ(document->recovery(), nullptr);
}

TEST_F(Saving, SaysWhenAutosaveDoesNotWork) {
    std::filesystem::remove_all(at("state"));
    folder.write("state", "a file, where a folder should be");
    wait();
    EXPECT_TRUE(wasTold("Autosave is not working"));
}

TEST_F(Saving, ExportsAgainOnlyTheLookThatWasExported) {
    document->newLook("dusk");
    document->exportLook(at("dusk.export.json"));
    document->saveLookAs(at("dusk.json"));
    EXPECT_EQ(document->lastExport(), at("dusk.export.json"));
    document->saveLookAs(at("variant.json"));
    EXPECT_TRUE(document->lastExport().empty());

    document->newLook("noon");
    document->exportLook(at("noon.export.json"));
    document->newLook("night");
    EXPECT_TRUE(document->lastExport().empty());
}

TEST_F(Saving, AStageGoesOnNamingALookThatDidNotOpenUntilAnotherIsChosen) {
    document->discardUnsaved();
    restart();
    folder.write("game/look.json", R"({"characterSilh)");
    open({"game/yard.json"});
    moveHeroTo(5);
    restart();
    document->restoreRecovery();
    document->saveStage();
    EXPECT_EQ(hero().position.x, 5);
    EXPECT_NE(folder.read("game/yard.json").find(R"("look.json")"), std::string::npos);

    document->newLook("dusk");
    document->saveStage();
    EXPECT_NE(folder.read("game/yard.json").find(R"("dusk")"), std::string::npos);
}

TEST_F(Saving, NewLooksHaveSmoothEdgesAndSavedOnesKeepTheirPixels) {
    EXPECT_FALSE(silhouette().smoothEdges);
    document->newLook("diorama");
    EXPECT_TRUE(silhouette().smoothEdges);
    EXPECT_FALSE(document->lookDirty());
    document->saveLookAs(at("game/new.json"));
    EXPECT_NE(folder.read("game/new.json").find(R"("smoothEdges": true)"), std::string::npos);

    folder.write("game/old.json", R"({"look": "diorama"})");
    open({"game/old.json"});
    EXPECT_FALSE(silhouette().smoothEdges);
}

TEST_F(Saving, AStageMadeFromTheDemoTakesItsLookAlong) {
    folder.write("data/assets/demo-look.json", R"({"base": "diorama", "characterSilhouette": {"smoothEdges": true}})");
    folder.write("data/assets/demo.json", R"({"look": "demo-look.json"})");
    document->discardUnsaved();
    restart();
    open({});
    EXPECT_TRUE(silhouette().smoothEdges);
    EXPECT_THROW(document->saveStageAs(at("data/assets/demo.json")), Error);
    EXPECT_FALSE(std::filesystem::exists(at("data/assets/demo.look.json")));

    folder.write("game/mine.look.json", "Someone else's.");
    document->saveStageAs(at("game/mine.json"));
    EXPECT_NE(folder.read("game/mine.json").find(R"("look": "mine.look2.json")"), std::string::npos);
    EXPECT_EQ(folder.read("game/mine.look.json"), "Someone else's.");
    EXPECT_FALSE(document->dirty());

    document->newLook("neutral");
    open({"game/mine.json"});
    EXPECT_TRUE(silhouette().smoothEdges);
}

TEST_F(Saving, AStageReopensWithANewLookAsItWasSeen) {
    document->newLook("diorama");
    const Look seen = document->look();
    document->saveStageAs(at("game/mine.json"));
    document->newLook("neutral");
    open({"game/mine.json"});
    EXPECT_EQ(document->look(), seen);
}

}  // namespace
}  // namespace scrim::editor
