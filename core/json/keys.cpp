#include "json/keys.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "json/value.hpp"

namespace scrim::json {
namespace {

constexpr std::size_t longestComparedKey = 32;

int lowerCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : static_cast<unsigned char>(letter);
}

bool isSpace(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

/// Levenshtein's, over the first `longestComparedKey` bytes.
std::size_t editDistance(std::string_view from, std::string_view to) {
    from = from.substr(0, longestComparedKey);
    to = to.substr(0, longestComparedKey);
    std::array<std::size_t, longestComparedKey + 1> row{};
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column <= to.size(); ++column) {
            const std::size_t replaced = diagonal + (lowerCase(letter) == lowerCase(to[column - 1]) ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min(replaced, std::min(row[column], row[column - 1]) + 1);
        }
    }
    return row[to.size()];
}

bool containsKey(std::string_view text, std::string_view part) {
    const auto sameLetter = [](char left, char right) { return lowerCase(left) == lowerCase(right); };
    return std::search(text.begin(), text.end(), part.begin(), part.end(), sameLetter) != text.end();
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xc2\xa0";  // Comes along with text pasted from a web page.
    while (!text.empty() && (isSpace(text.front()) || text.starts_with(noBreakSpace))) {
        text.remove_prefix(isSpace(text.front()) ? 1 : noBreakSpace.size());
    }
    while (!text.empty() && (isSpace(text.back()) || text.ends_with(noBreakSpace))) {
        text.remove_suffix(isSpace(text.back()) ? 1 : noBreakSpace.size());
    }
    return text;
}

int compareKeys(std::string_view left, std::string_view right) {
    left = trim(left);
    right = trim(right);
    for (std::size_t index = 0; index < left.size() && index < right.size(); ++index) {
        if (const int order = lowerCase(left[index]) - lowerCase(right[index])) return order;
    }
    return static_cast<int>(left.size() > right.size()) - static_cast<int>(left.size() < right.size());
}

void sortKeys(Value& object) {
    // A heap sort is the least code, which counts in a game's binary.
    std::vector<Member>& members = object.members();
    const auto before = [](const Member& left, const Member& right) { return compareKeys(left.key, right.key) < 0; };
    std::make_heap(members.begin(), members.end(), before);
    std::sort_heap(members.begin(), members.end(), before);
}

std::string_view nearestKey(std::string_view key, std::span<const std::string_view> known) {
    key = trim(key).substr(0, longestComparedKey);
    std::string_view nearest;
    std::size_t least = std::string_view::npos;
    for (const std::string_view candidate : known) {
        // A whole word of a longer key ("width" for "outlineWidth") is as near as a slip of two letters.
        std::size_t distance = editDistance(key, candidate);
        if (key.size() >= 4 && containsKey(candidate, key)) distance = std::min<std::size_t>(distance, 2);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string joinPath(std::string_view parent, std::string_view key) {
    std::string path(parent);
    if (!parent.empty() && !key.empty()) path += '.';
    return path.append(key);
}

}  // namespace scrim::json
