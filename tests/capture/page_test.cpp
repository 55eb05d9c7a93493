#include "capture/page.hpp"

#include <gtest/gtest.h>

#include <set>

#include "capture/lettering.hpp"

namespace scrim::capture {
namespace {

std::vector<std::uint8_t> pageOf(const Subject& subject, const std::string& caption = "1 s") {
    const Plate plate{{200, 10, std::vector<std::uint8_t>(200 * 10 * 4, 255)}, caption};
    return layOut({subject, "", 2, {200, 10}}, {&plate, 1}).pixels;
}

TEST(Page, TellsApartNamesInAnyScript) {
    std::set<std::vector<std::uint8_t>> pages;
    const std::vector<std::string> letters{"?", "e", "é", "ж", "森", "夜"};
    for (const std::string& letter : letters) {
        pages.insert(pageOf({letter, "stage"}));
        pages.insert(pageOf({"look", letter}));
        pages.insert(pageOf({"look", "stage"}, letter));
    }
    EXPECT_EQ(pages.size(), 3 * letters.size());
}

TEST(Page, ShowsBothEndsOfBothNamesHoweverLongTheyAre) {
    const std::string middle(300, 'm');
    const std::set pages{
        pageOf({"a" + middle + "a", "a" + middle + "a"}), pageOf({"b" + middle + "a", "a" + middle + "a"}),
        pageOf({"a" + middle + "b", "a" + middle + "a"}), pageOf({"a" + middle + "a", "b" + middle + "a"}),
        pageOf({"a" + middle + "a", "a" + middle + "b"})};
    EXPECT_EQ(pages.size(), 5U);
}

TEST(Lettering, ShortensToTheWidthBetweenWholeLetters) {
    const std::string fitted = shortened("森森森森森森森森森森.json", {}, 100);
    EXPECT_LE(widthOf(fitted, {}), 100);
    EXPECT_TRUE(fitted.starts_with("森森") && fitted.ends_with("son")) << fitted;
    EXPECT_EQ(shortened("night.json", {}, 100), "night.json");
}

TEST(Lettering, KeepsBrokenBytesAndLineEndsOnOneLine) {
    EXPECT_EQ(widthOf("a\nb", {}), widthOf("a b", {}));
    EXPECT_EQ(widthOf("caf\xe9", {}), widthOf("caf\\ufffd", {}));
}

}  // namespace
}  // namespace scrim::capture
