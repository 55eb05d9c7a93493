#include "io/file.hpp"

#include <gtest/gtest.h>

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
    }
    EXPECT_EQ(caughtMidway, 5);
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
