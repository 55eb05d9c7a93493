#include <gtest/gtest.h>

#include <bit>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <random>

#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "support/scratch_folder.hpp"
#include "support/text.hpp"

namespace scrim::json {
namespace {

using test::mentions;

Value parse(std::string_view text) {
    std::vector<Problem> problems;
    const std::optional<Value> value = read(text, "f.json", problems);
    EXPECT_TRUE(problems.empty()) << text;
    return value.value_or(Value());
}

Problem refusalOf(std::string_view text) {
    std::vector<Problem> problems;
    EXPECT_FALSE(read(text, "f.json", problems));
    return problems.at(0);
}

TEST(JsonReader, IgnoresByteOrderMarkCommentsAndLineEnds) {
    EXPECT_EQ(parse("\xef\xbb\xbf// why\r\n{ /* a */ \"a\": [2.0, true, null],\r\n \"b\": \"//\" } // end"),
              Value::object({{"a", Value::array({2, true, nullptr})}, {"b", "//"}}));
}

TEST(JsonReader, PlacesMembersAtTheirKeysInCharacters) {
    const Value root = parse("{\n  \"é\": 1, \"a\\\"b\\\\\": {\n\"c\": 2}}");
    EXPECT_EQ(root.find("a\"b\\")->position().line, 2);
    EXPECT_EQ(root.find("a\"b\\")->position().column, 11);
    EXPECT_EQ(root.find("a\"b\\")->find("c")->position().line, 3);
}

TEST(JsonReader, PlacesItemsAtTheirFirstCharacter) {
    const Value root = parse("[12.5,\"é\\\"\", /* ] */ true,\n [-1]]");
    std::vector<int> columns;
    for (const Value& item : root.items()) columns.push_back(item.position().column);
    EXPECT_EQ(columns, (std::vector<int>{2, 7, 22, 2}));
    EXPECT_EQ(root.items().back().position().line, 2);
}

TEST(JsonReader, LastOfTwoKeysCountsWhateverTheirCaseInAFormatsObject) {
    std::vector<Problem> problems;
    const IsOfFormat isOfList = [](auto keys) { return keys.size() == 1 && keys[0] == "list"; };
    const auto root = read("{\"list\": [0, {\"size\": 1,\n\" SIZE\": 2, \"own\": {\"a\": 1, \"A\": 2}}]}", "f.json",
                           problems, {}, isOfList)
                          .value_or(Value());
    EXPECT_EQ(root.find("list")->items().at(1),
              Value::object({{"size", 2}, {"own", Value::object({{"a", 1}, {"A", 2}})}}));
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].severity, Severity::Warning);
    EXPECT_EQ(problems[0].code, "duplicate-key");
    EXPECT_EQ(problems[0].path, "list[1].size");
    EXPECT_EQ(problems[0].line, 2);
    EXPECT_TRUE(mentions(problems[0].message, "The last one counts, and the one on line 1"));
}

TEST(JsonReader, NamesTheCauseAndPlaceOfBrokenText) {
    const Problem comma = refusalOf("{\n  \"a\": 1,\n  }");
    EXPECT_EQ(comma.code, "broken-json");
    EXPECT_EQ(comma.file, "f.json");
    EXPECT_EQ(comma.line, 3);
    EXPECT_EQ(comma.column, 3);
    EXPECT_TRUE(mentions(comma.message, "comma"));

    EXPECT_TRUE(mentions(refusalOf("{\"a\": 1").message, "end of input"));
    EXPECT_TRUE(mentions(refusalOf("{'a': 1}").message, "double quotes"));
    EXPECT_TRUE(mentions(refusalOf("{\"a\": 1e999}").message, "too large"));
    EXPECT_TRUE(mentions(refusalOf("{\"a\": \"caf\xe9\"}").message, "UTF-8"));
    EXPECT_TRUE(mentions(refusalOf(std::string_view("\xff\xfe{\0}\0", 6)).message, "UTF-16"));
    EXPECT_TRUE(mentions(refusalOf("```json\n{}\n```").message, "fence"));
    EXPECT_TRUE(mentions(refusalOf("{\"a\":NaN}").message, "NaN is not a number"));
    EXPECT_TRUE(mentions(refusalOf("[1, nan]").message, "nan is not a number"));
    EXPECT_TRUE(mentions(refusalOf(" \n").message, "empty"));
    EXPECT_LT(refusalOf("\"" + std::string(5000, 'x')).message.size(), 200U);
}

TEST(JsonReader, HoldsItsLimitsExactly) {
    EXPECT_TRUE(parse(std::string(64, '[') + std::string(64, ']')).isArray());
    EXPECT_EQ(refusalOf(std::string(65, '[') + std::string(65, ']')).code, "too-deep");
    EXPECT_EQ(refusalOf(std::string(1 << 20, '[')).code, "too-deep");
    EXPECT_EQ(parse(std::string((1 << 20) - 1, ' ') + "1"), Value(1));
    EXPECT_EQ(refusalOf(std::string(1 << 20, ' ') + "1").code, "too-large");
}

TEST(JsonReader, TakesQuotedNumbersOnlyWhereTheyAreUnambiguous) {
    for (const char* text : {"0.5", " .5 ", "+0.50", "5e-1"}) EXPECT_EQ(toNumber(text), 0.5) << text;
    EXPECT_EQ(toNumber("-5."), -5);
    for (const char* text : {"0,5", "50%", "", ".", "-", "+-1", "1 2", "nan", "0x10", "1e999"}) {
        EXPECT_FALSE(toNumber(text)) << text;
    }
    EXPECT_FALSE(toNumber(true));
    EXPECT_EQ(toBool(" TRUE"), true);
    EXPECT_FALSE(toBool(1));
}

TEST(JsonWriter, WritesTheShortestNumbers) {
    EXPECT_EQ(formatNumber(0.55F), "0.55");
    EXPECT_EQ(formatNumber(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(formatNumber(100000.0), "100000");
    EXPECT_EQ(formatNumber(-0.0), "0");
    EXPECT_EQ(formatNumber(-0.00125), "-0.00125");
    EXPECT_EQ(formatNumber(1.5e-9), "1.5e-9");
    EXPECT_EQ(formatNumber(1e30F), "1e30");
}

TEST(JsonWriter, AnyFloatReadsBackTheSame) {
    std::mt19937 random(7);
    for (int trial = 0; trial < 3000; ++trial) {
        const auto number = std::bit_cast<float>(static_cast<std::uint32_t>(random()));
        if (!std::isfinite(number)) continue;
        ASSERT_EQ(static_cast<float>(parse(write(number)).number()), number);
    }
}

TEST(JsonWriter, LaysOutForSmallDiffs) {
    const Value value = Value::object(
        {{"z", Value::array({1, 2.5})}, {"a", Value::array({Value::object(), "x"})}, {"n", std::nan("")}});
    EXPECT_EQ(write(value), "{\n  \"z\": [1, 2.5],\n  \"a\": [\n    {},\n    \"x\"\n  ],\n  \"n\": null\n}\n");
}

TEST(JsonWriter, AnyBytesGiveValidText) {
    const std::string text = "\"\\\n\t\x01 %s é 村 😀";
    EXPECT_EQ(parse(write(text)).string(), text);
    EXPECT_EQ(parse(write("a\xe9z\xed\xa0\x80")).string(), "a\uFFFDz\uFFFD\uFFFD\uFFFD");
    std::string villages;
    for (int count = 0; count < 40; ++count) villages += "村";
    EXPECT_TRUE(describe(villages).ends_with("村..."));
}

TEST(Json, ReadsAndWritesPointsInALocaleOfCommas) {
    const test::ScratchFolder locales;
    const std::string command = "localedef -i de_DE -f ISO-8859-1 '" + (locales.path() / "comma").string() + "'";
    ASSERT_EQ(std::system(command.c_str()), 0);
    setenv("LOCPATH", locales.path().c_str(), 1);
    ASSERT_NE(std::setlocale(LC_ALL, "comma"), nullptr);
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");

    EXPECT_EQ(parse("[0.55, 1234.5]"), Value::array({0.55, 1234.5}));
    EXPECT_EQ(write(Value::array({0.55F, 1234.5})), "[0.55, 1234.5]\n");
    EXPECT_FALSE(toNumber("0,55"));

    std::setlocale(LC_ALL, "C");
    unsetenv("LOCPATH");
}

TEST(JsonKeys, FindsTheKeyThatWasMeant) {
    constexpr std::string_view known[] = {"fillColor", "fillOpacity", "outlineWidth", "rimPower"};
    EXPECT_EQ(nearestKey("fillColour", known), "fillColor");
    EXPECT_EQ(nearestKey("FILL_OPACITY", known), "fillOpacity");
    EXPECT_EQ(nearestKey("width", known), "outlineWidth");
    EXPECT_TRUE(sameKey("\u00a0 FillColor\t", "fillcolor"));
    EXPECT_FALSE(sameKey("fill", "fillColor"));
}

}  // namespace
}  // namespace scrim::json
