#include "fuzz/mutation.hpp"

#include <algorithm>
#include <cstring>
#include <random>
#include <string_view>
#include <vector>

#include "model/gltf_builder.hpp"

namespace scrim::fuzz {
namespace {

// clang-format off
constexpr std::string_view awkwardValues[] = {
    "0", "1", "2", "3", "4", "5", "6", "8", "12", "255", "4096", "65536", "2147483647", "4294967296", "-1", "-0.0",
    "0.5", "1e-40", "1e11", "3e38", "-3e38", "1e300", "5120", "5121", "5122", "5123", "5125", "5126", "null", "true",
    "false", "[]", "{}", "[0]", "[[0,1]]", "[0,0,0]", "\"\"", "\" \"", "\"%s##\\u0000\"", "\"..\"", "\"\\u00e9\""};
// clang-format on
constexpr std::uint32_t awkwardWords[] = {0, 1, 0xffffffff, 0x7f7fffff, 0x7f800000, 0x7fc00000, 0xbf800000, 0x5e000000};

struct Span {
    std::size_t start = 0;
    std::size_t size = 0;
};

/// Where the keys and the values of JSON text are, lists and objects included.
std::vector<Span> spansOf(std::string_view text) {
    std::vector<Span> spans;
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        if (text[at] == '{' || text[at] == '[') {
            open.push_back(at);
        } else if (text[at] == '}' || text[at] == ']') {
            if (open.size() > 1) spans.push_back({open.back(), at + 1 - open.back()});
            if (!open.empty()) open.pop_back();
        } else if (text[at] == '"') {
            at = std::min(text.find('"', at + 1), text.size() - 1);
            spans.push_back({start, at + 1 - start});
        } else if (std::string_view(",: \r\n").find(text[at]) == std::string_view::npos) {
            at = std::min(text.find_first_of(",]} \r\n", at), text.size()) - 1;
            spans.push_back({start, at + 1 - start});
        }
    }
    return spans;
}

void mutateJson(std::string& text, std::minstd_rand& random) {
    const std::vector<Span> spans = spansOf(text);
    if (spans.empty()) return;
    const Span span = spans[random() % spans.size()];
    const Span other = spans[random() % spans.size()];
    const std::string own = text.substr(span.start, span.size);
    const bool isKey = text[span.start + span.size] == ':';
    std::string replacement(awkwardValues[random() % std::size(awkwardValues)]);
    if (isKey) {
        replacement = text[other.start] == '"' ? text.substr(other.start, other.size) : "\"other\"";
    } else if (const auto choice = random() % 8; choice < 2) {
        replacement = text.substr(other.start, other.size);
    } else if (choice == 2 && span.start > 0 && (text[span.start - 1] == '[' || text[span.start - 1] == ',')) {
        replacement = own + "," + own;
    }
    text.replace(span.start, span.size, replacement);
}

void mutateBytes(std::string& bytes, std::minstd_rand& random) {
    if (bytes.size() < 4) return;
    if (random() % 2 == 0) {
        const std::size_t at = random() % bytes.size();
        bytes[at] = static_cast<char>(random());
    } else {
        const std::uint32_t word = awkwardWords[random() % std::size(awkwardWords)];
        std::memcpy(&bytes[random() % (bytes.size() / 4) * 4], &word, sizeof word);
    }
}

}  // namespace

std::string mutated(const std::string& file, std::uint32_t seed) {
    std::seed_seq scrambled{seed};
    std::minstd_rand random(scrambled);
    const bool isGlb = file.starts_with("glTF") && file.size() >= 20;
    std::string json = file;
    std::string binary;
    if (isGlb) {
        std::uint32_t jsonBytes = 0;
        std::memcpy(&jsonBytes, &file[12], sizeof jsonBytes);
        json = file.substr(20, jsonBytes);
        binary = file.substr(std::min(file.size(), 28 + json.size()));
    }
    for (auto changes = 1 + random() % 2; changes > 0; --changes) {
        if (isGlb && random() % 3 == 0) {
            mutateBytes(binary, random);
        } else {
            mutateJson(json, random);
        }
    }
    std::string result = isGlb ? test::packGlb(json, binary) : json;
    if (random() % 16 == 0) mutateBytes(result, random);
    if (random() % 32 == 0 && !result.empty()) result.resize(random() % result.size());
    return result;
}

}  // namespace scrim::fuzz
