#include "stage/part_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>

#include "io/file.hpp"

namespace scrim::stage {
namespace {

using Words = std::vector<std::string>;

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// "OldShed_LOD1.003" is old, shed, lod, 1 and 003.
Words wordsOf(std::string_view name) {
    const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    Words words;
    char last = ' ';
    for (const char letter : name) {
        constexpr std::string_view separators = " _-.$#:|/()[]";
        if (separators.find(letter) == std::string_view::npos) {
            const bool starts = separators.find(last) != std::string_view::npos || isDigit(letter) != isDigit(last) ||
                                (isUpper(letter) && !isUpper(last));
            (starts ? words.emplace_back() : words.back()) += letter;
        }
        last = letter;
    }
    for (std::string& word : words) word = io::lowerCase(word);
    return words;
}

/// Unreal's prefixes, Godot's suffixes, and what Unity's users write. Godot draws a "-col", so that is none of them.
bool namesAHelper(Words words) {
    while (!words.empty() && isDigit(words.back()[0])) words.pop_back();
    if (words.empty()) return false;
    if (isOneOf(words.front(), {"ucx", "ubx", "usp", "ucp", "mcdcx"})) return true;
    const auto fromEnd = [&](std::size_t back) { return back < words.size() ? words[words.size() - 1 - back] : ""; };
    const auto isSuffix = [](std::string_view word) {
        return isOneOf(word, {"colonly", "convcolonly", "occonly", "navmesh", "noimp"});
    };
    if (isSuffix(fromEnd(0)) || isSuffix(fromEnd(1) + fromEnd(0))) return true;
    const auto isCollision = [](std::string_view word) {
        return isOneOf(word, {"collider", "colliders", "collision", "collisions"});
    };
    const std::size_t last = isOneOf(fromEnd(0), {"mesh", "shape", "box", "hull"}) ? 1 : 0;
    return isCollision(words.front()) ||
           (isCollision(fromEnd(last)) && !isOneOf(fromEnd(last + 1), {"no", "with", "without"}));
}

struct Detail {
    Words thing;
    std::optional<int> level;  ///< 0 is the finest.
};

Detail detailOf(Words words) {
    const auto mark = std::find(words.begin(), words.end(), "lod");
    if (words.end() - mark < 2 || !isDigit(mark[1][0])) return {std::move(words)};
    int level = 0;
    std::from_chars(mark[1].data(), mark[1].data() + mark[1].size(), level);
    // The numbers after it tell copies apart, and an exporter counts those for each level by itself.
    words.erase(mark, std::find_if(mark + 1, words.end(), [](const std::string& word) { return !isDigit(word[0]); }));
    return {std::move(words), level};
}

}  // namespace

std::vector<int> helperParts(const model::Model& model) {
    std::vector<bool> named(model.nodes.size());
    std::vector<Detail> details;
    std::map<Words, int> finest;
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        const Words words = wordsOf(model.nodes[index].name);
        named[index] = namesAHelper(words);
        const Detail& detail = details.emplace_back(detailOf(words));
        if (!detail.level && model.nodes[index].mesh == model::none) continue;
        int& level = finest.try_emplace(detail.thing, detail.level.value_or(0)).first->second;
        level = std::min(level, detail.level.value_or(0));
    }
    // A group's name speaks for all below it. A mesh's speaks for itself: what hangs from a collider is drawn.
    std::vector<bool> inGroup(model.nodes.size());
    for (std::size_t index = 0; index < model.nodes.size(); ++index) {
        const model::Node& node = model.nodes[index];
        const Detail& detail = details[index];
        if (detail.level && *detail.level > finest[detail.thing]) named[index] = true;
        inGroup[index] =
            (named[index] && node.mesh == model::none) || (node.parent != model::none && inGroup[node.parent]);
    }
    std::vector<int> parts;
    for (int index = 0; index < static_cast<int>(model.parts.size()); ++index) {
        if (named[model.parts[index].node] || inGroup[model.parts[index].node]) parts.push_back(index);
    }
    if (parts.size() == model.parts.size()) parts.clear();
    return parts;
}

std::string namesOfParts(const model::Model& model, const std::vector<int>& parts) {
    constexpr std::size_t mostNames = 8;
    std::vector<std::string_view> names;
    for (std::size_t at = 0; at < std::min(parts.size(), mostNames); ++at) names.push_back(model.parts[parts[at]].name);
    const std::string more = parts.size() > mostNames ? fmt::format(" and {} more", parts.size() - mostNames) : "";
    return fmt::format(R"("{}"{})", fmt::join(names, R"(", ")"), more);
}

}  // namespace scrim::stage
