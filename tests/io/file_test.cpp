#include "io/file.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>

#include <future>

#include "io/outputs.hpp"
#include "support/failures.hpp"
#include "support/scratch_folder.hpp"

namespace scrim::io {
namespace {

namespace fs = std::filesystem;
using test::problemFrom;

std::ptrdiff_t entriesIn(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

TEST(Reading, SaysWhyAFileCannotBeRead) {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("five.bin", std::string("a\0\r\nb", 5));
    EXPECT_EQ(readFile(file, 5), std::string("a\0\r\nb", 5));
    EXPECT_EQ(problemFrom([&] { readFile(file, 4); }).code, "file-too-large");
    EXPECT_EQ(problemFrom([&] { readFile(folder.path(), 9); }).code, "file-unreadable");
    const Problem missing = problemFrom([&] { readFile(folder.path() / "none", 9); });
    EXPECT_EQ(missing.code, "file-not-found");
    EXPECT_EQ(missing.file, toUtf8(folder.path() / "none"));
}

TEST(Paths, AreUtf8AndRelativeThroughLinks) {
    const test::ScratchFolder folder;
    EXPECT_EQ(toUtf8(pathFromUtf8("forêt/木 + 1.glb")), "forêt/木 + 1.glb");
    EXPECT_EQ(extensionOf("Knight.GLB"), ".glb");
    const fs::path model = folder.write("art/models/hero.glb", "");
    fs::create_directories(folder.path() / "art/stages");
    fs::create_directory_symlink(folder.path() / "art/stages", folder.path() / "shortcut");
    EXPECT_EQ(relativeUtf8(model, folder.path() / "shortcut"), "../models/hero.glb");
    EXPECT_EQ(normalPath(folder.path() / "shortcut/../models/hero.glb"), normalPath(model));
}

TEST(Saving, KeepsPermissionsAndLinks) {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("look.json", "old");
    fs::permissions(file, static_cast<fs::perms>(0640));
    fs::create_symlink(file, folder.path() / "link.json");
    saveFile(folder.path() / "link.json", "new");
    EXPECT_EQ(folder.read("look.json"), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path() / "link.json"));
    EXPECT_EQ(fs::status(file).permissions(), static_cast<fs::perms>(0640));
    EXPECT_EQ(entriesIn(folder.path()), 2);
}

TEST(Saving, LeavesTheOldFileOnAFullDisk) {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("look.json", "old");
    const Problem problem = problemFrom([&] {
        const test::FullDisk full(100);
        saveFile(file, std::string(5000, 'n'));
    });
    EXPECT_EQ(problem.code, "file-unwritable");
    EXPECT_EQ(folder.read("look.json"), "old");
    EXPECT_EQ(entriesIn(folder.path()), 1);
}

TEST(Saving, LeavesTheOldFileInAReadOnlyFolder) {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("look.json", "old");
    const Problem problem = problemFrom([&] {
        const test::ReadOnlyFolder readOnly(folder.path());
        saveFile(file, "new");
    });
    EXPECT_EQ(problem.message, "Could not save: Permission denied.");
    EXPECT_EQ(folder.read("look.json"), "old");
}

TEST(Saving, RefusesAReadOnlyFileAFolderAndAMissingFolder) {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("look.json", "old");
    fs::permissions(file, static_cast<fs::perms>(0444));
    EXPECT_EQ(problemFrom([&] { saveFile(file, "new"); }).message, "Could not save: the file is read-only.");
    EXPECT_EQ(folder.read("look.json"), "old");
    EXPECT_EQ(problemFrom([&] { saveFile(folder.path(), "new"); }).message, "Could not save: this is a folder.");
    EXPECT_EQ(problemFrom([&] { saveFile(folder.path() / "no/look.json", "new"); }).message,
              "Could not save: its folder does not exist.");
}

TEST(Saving, LeavesAWholeFileWhenKilledMidway) {
    const std::string first(1 << 20, 'a');
    const std::string second(2 << 20, 'b');
    int caughtMidway = 0;
    for (int round = 0; round < 200 && caughtMidway < 5; ++round) {
        const test::ScratchFolder folder;
        const fs::path file = folder.write("look.json", first);
        const auto saveForEver = [&] {
            for (bool other = true;; other = !other) saveFile(file, other ? second : first);
        };
        test::killWhen(saveForEver, [&] { return entriesIn(folder.path()) > 1; });
        caughtMidway += entriesIn(folder.path()) > 1;
        const std::string left = readFile(file, second.size());
        ASSERT_TRUE(left == first || left == second) << left.size() << " bytes were left";
        saveFile(folder.path() / "other.json", "");
        EXPECT_EQ(entriesIn(folder.path()), 2) << "The next save in the folder clears the draft away.";
    }
    EXPECT_EQ(caughtMidway, 5);
}

TEST(Saving, LeavesOtherSavesDraftsAndTheUsersFilesAlone) {
    const test::ScratchFolder folder;
    folder.write(".scrim-my-notes.tmp", "mine");
    const auto saveOften = [&](const char* name) {
        for (int round = 0; round < 50; ++round) saveFile(folder.path() / name, std::string(1 << 16, 'a'));
    };
    std::future<void> other = std::async(std::launch::async, saveOften, "one.json");
    EXPECT_NO_THROW(saveOften("two.json"));
    EXPECT_NO_THROW(other.get());
    EXPECT_EQ(folder.read(".scrim-my-notes.tmp"), "mine");
}

TEST(Saving, MakesTheTargetOfALinkThatLeadsNowhereYet) {
    const test::ScratchFolder folder;
    fs::create_directory(folder.path() / "game");
    fs::create_symlink("look.json", folder.path() / "game/current.json");
    fs::create_symlink("game/current.json", folder.path() / "link.json");
    saveFile(folder.path() / "link.json", "new");
    EXPECT_EQ(folder.read("game/look.json"), "new");

    fs::create_symlink("gone/look.json", folder.path() / "lost.json");
    fs::create_symlink("loop.json", folder.path() / "loop.json");
    for (const char* name : {"lost.json", "loop.json"}) {
        EXPECT_EQ(problemFrom([&] { saveFile(folder.path() / name, "new"); }).code, "file-unwritable") << name;
    }
    for (const char* name : {"link.json", "game/current.json", "lost.json", "loop.json"}) {
        EXPECT_TRUE(fs::is_symlink(folder.path() / name)) << name;
    }
}

TEST(Saving, RefusesAFileThatOnlyOthersMayWrite) {
    const test::ScratchFolder folder;
    const fs::path file = folder.write("look.json", "old");
    fs::permissions(folder.path(), fs::perms::all);
    // Root's own file, to the user who stands in for it; else one that only others may write.
    fs::permissions(file, static_cast<fs::perms>(geteuid() == 0 ? 0644 : 0446));
    const test::OrdinaryUser user;
    saveFile(folder.path() / "mine.json", "The folder is open to all.");
    EXPECT_EQ(problemFrom([&] { saveFile(file, "new"); }).message, "Could not save: Permission denied.");
    EXPECT_EQ(folder.read("look.json"), "old");
}

TEST(Saving, WritesOnInAFileThatIsOpenAsAStream) {
    const test::ScratchFolder folder;
    const int log = open((folder.path() / "log.txt").c_str(), O_WRONLY | O_CREAT, 0644);
    EXPECT_EQ(write(log, "before ", 7), 7);
    saveFile("/dev/fd/" + std::to_string(log), "saved");
    EXPECT_EQ(write(log, " after", 6), 6);
    close(log);
    EXPECT_EQ(folder.read("log.txt"), "before saved after");
}

TEST(Outputs, AreToldApartByIdentityWhetherTheyExistOrNot) {
    const test::ScratchFolder folder;
    const auto at = [&](const char* name) { return folder.path() / name; };
    folder.write("art/twin.json", "same");
    fs::create_directory_symlink("art", at("shortcut"));
    fs::create_symlink("art/look.json", at("link.json"));
    for (const bool exists : {false, true}) {
        if (exists) folder.write("art/look.json", "same");
        for (const char* name : {"art/./look.json", "art/../art//look.json", "shortcut/look.json", "link.json",
                                 "missing/../art/look.json", "missing/../link.json"}) {
            EXPECT_TRUE(sameFile(at(name), at("art/look.json"))) << name << exists;
        }
        for (const char* name : {"art/twin.json", "art/Look.json", "look.json"}) {
            EXPECT_FALSE(sameFile(at(name), at("art/look.json"))) << name << exists;
        }
    }
    fs::create_hard_link(at("art/look.json"), at("hard.json"));
    const Problem problem = problemFrom([&] {
        checkOutputs({{at("hard.json"), "the export"}}, {{{}, "nothing"}, {at("link.json"), "the look"}});
    });
    EXPECT_EQ(problem.code, "same-file");
    EXPECT_EQ(problem.message, "Could not save: this is the look. Choose another name for the export.");
    EXPECT_NO_THROW(checkOutputs({{"/dev/null", "the picture"}, {"/dev/null", "the report"}}, {}));
}

TEST(Locks, HaveOneHolderAtATime) {
    const test::ScratchFolder folder;
    {
        const FileLock first(folder.path() / "lock");
        EXPECT_TRUE(first.held());
        EXPECT_FALSE(FileLock(folder.path() / "lock").held());
    }
    EXPECT_TRUE(FileLock(folder.path() / "lock").held());
}

}  // namespace
}  // namespace scrim::io
