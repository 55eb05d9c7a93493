#include "yard.hpp"

namespace scrim::test {
namespace {

using FirstMinute = Yard;

TEST_F(FirstMinute, TheDemoInvitesADropAndHelpOpensTheGuide) {
    // Stands in for the desktop, which the second time has no browser.
    const std::filesystem::path opener =
        folder.write("desktop/xdg-open", "#!/bin/sh\n[ ! -e opened ] && [ -s \"$1\" ] && echo \"$1\" >opened\n");
    std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
    EditorDriver editor(folder, {.environment = {{"PATH", opener.parent_path()}}});
    editor.pause();
    EXPECT_TRUE(mentions(editor.state("welcome"), "wall"));

    editor.click("Open the guide");
    editor.waitUntil("the guide", [&] {
        return std::filesystem::exists(folder.path() / "opened") && folder.read("opened").ends_with("/guide.html\n");
    });
    editor.choose("Help", "Guide");
    editor.waitFor("dialog", "No program opened the guide");
    editor.press("Escape");
    editor.choose("Help", "About Scrim");
    EXPECT_TRUE(editor.state("dialog").starts_with("Scrim 1."));
    editor.press("Escape");

    editor.drop({folder.path() / "person.gltf"});
    editor.waitFor("welcome", "");
}

}  // namespace
}  // namespace scrim::test
