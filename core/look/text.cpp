#include "look/text.hpp"

namespace scrim::look {

std::string concat(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts) text += part;
    return text;
}

std::string listQuoted(std::span<const std::string_view> words) {
    std::string text;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index > 0) text += index + 1 == words.size() ? " or " : ", ";
        text += concat({"\"", words[index], "\""});
    }
    return text;
}

}  // namespace scrim::look
