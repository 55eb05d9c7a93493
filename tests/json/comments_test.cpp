#include "json/comments.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "json/reader.hpp"
#include "json/writer.hpp"

namespace scrim::json {
namespace {

Value commented(std::string_view text) {
    std::vector<Problem> problems;
    return read(text, {}, problems).value();
}

constexpr std::string_view everywhere = R"(// Heading
/* Two
   lines */
{ // opening
  // above
  "a": 1, // beside
  "empty": {
    // within
  },
  "numbers": [
    1, /* one */
    // second
    2
  ],
  "plain": [1, 2], // both
  "url": "//x/*"
  // closing
} // root
// below
)";

TEST(JsonComments, StayWhereTheyAre) {
    EXPECT_EQ(write(commented(everywhere)), everywhere);
    std::string windows;
    for (const char letter : everywhere) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    EXPECT_EQ(write(commented(windows)), everywhere);
    EXPECT_EQ(write(commented(write(commented(everywhere), 0))), everywhere) << "through the tight layout";
    EXPECT_EQ(describe(commented("[1, // a\n{/* b */}]")), "[1, {}]");
}

TEST(JsonComments, OnOneLineGoToTheValueOnTheirSideOfTheComma) {
    EXPECT_EQ(write(commented(R"({/*a*/ "x" /*b*/ : /*c*/ 1 /*d*/, /*e*/ "y": 2 /*f*/})")),
              "{\n  /*a*/\n  /*b*/\n  /*c*/\n  \"x\": 1, /*d*/\n  /*e*/\n  \"y\": 2 /*f*/\n}\n");
}

TEST(JsonComments, OfAKeyGivenTwiceGoToTheOneThatCounts) {
    EXPECT_EQ(write(commented("{\"x\": [1 /*a*/], //b\n//c\n\"x\": 2}")), "{\n  //b\n  /*a*/\n  //c\n  \"x\": 2\n}\n");
}

TEST(JsonComments, BetweenAnyTokensAreKeptOnceAndSettleInOneSave) {
    const std::vector<std::string> tokens{"{",    "\"a\"", ":",     "[",     "1", ",",     "[", "]", ",",     "{",
                                          "}",    ",",     "\"s\"", "]",     ",", "\"b\"", ":", "{", "\"c\"", ":",
                                          "null", "}",     ",",     "\"B\"", ":", "-2",    "}", ""};
    std::mt19937 random(3);
    for (int trial = 0; trial < 300; ++trial) {
        std::string text;
        int count = 0;
        for (const std::string& token : tokens) {
            for (unsigned kind = random() % 8; kind < 4; kind = random() % 8) {
                const std::string mark = kind == 0 ? "" : "<" + std::to_string(count++) + ">";
                text += kind == 0 ? "\n" : kind == 1 ? "//" + mark + "\n" : "/*" + mark + (kind == 2 ? "*/" : "\n*/");
            }
            text += token;
        }
        for (const std::size_t room : {std::string::npos, std::size_t{0}}) {
            Value value = commented(text);
            putComments(takeComments(value), value);
            const std::string saved = write(value, room);
            ASSERT_EQ(commented(saved), value) << saved;
            ASSERT_EQ(write(commented(saved), room), saved) << text;
            ASSERT_EQ(std::count(saved.begin(), saved.end(), '<'), count) << text;
        }
    }
}

TEST(JsonComments, FollowTheirKeysAndStringsOrSayWhatTheyWereOn) {
    Value before = commented(R"({"gone": 1, // why
        "names": ["Axe", // heavy
                  "Shield" // wide
        ]})");
    Value after = Value::object({{"NAMES", Value::array({"Shield"})}});
    putComments(takeComments(before), after);
    EXPECT_EQ(write(after), R"({
  "NAMES": [
    "Shield" // wide
    // On "Axe":
    // heavy
  ]
  // On "gone":
  // why
}
)");
}

TEST(JsonNumbers, ThatWereReadAreWrittenAsTheyWere) {
    const std::string text =
        "[9007199254740993, 123456789012345678901234567890, 0.10000000000000000001, 2.0, -0, 1E-400]\n";
    EXPECT_EQ(write(commented(text)), text);
    EXPECT_NE(commented("9007199254740993"), commented("9007199254740992"));
}

}  // namespace
}  // namespace scrim::json
