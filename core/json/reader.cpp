#include "json/reader.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "json/keys.hpp"
#include "json/writer.hpp"

namespace scrim::json {
namespace {

/// Feeds the parser, and lets the handler see how far it has come.
struct Input {
    using char_type = char;

    std::string_view text;
    std::size_t* offset;

    std::char_traits<char>::int_type get_character() {
        using Traits = std::char_traits<char>;
        return *offset < text.size() ? Traits::to_int_type(text[(*offset)++]) : Traits::eof();
    }
};

struct KeyOrder {
    bool operator()(const std::string& left, const std::string& right) const { return compareKeys(left, right) < 0; }
};

/// From "[json.exception...] parse error at ...: syntax error while parsing object - unexpected '}'; expected ...",
/// what follows the dash, without the echo of the input, which can be the whole file.
std::string causeOf(std::string_view what) {
    if (what.find("number overflow") < what.find("last read")) return "a number is too large";
    what.remove_prefix(std::min(what.find(" - ") + 3, what.size()));
    what = what.substr(0, what.find("; last read"));
    if (what.find("UTF-8") != std::string_view::npos) return "the text is not UTF-8; save it in that encoding";
    return std::string(what);
}

/// For text that is no JSON token, and that the parser gave up on at `offset`.
std::string causeOfStrayWord(std::string_view text, std::size_t offset) {
    constexpr std::string_view between = " \t\r\n{}[]:,";
    const std::size_t start = offset == 0 ? 0 : text.find_last_of(between, offset - 1) + 1;
    const std::string_view word = text.substr(start, text.find_first_of(between, start) - start);
    if (word.starts_with("```")) return "the ``` lines that fence code in a chat or on a web page must be removed";
    for (const std::string_view special : {"nan", "inf", "infinity"}) {
        if (sameKey(word, special)) return std::string(word).append(" is not a number that a file can hold");
    }
    return "unexpected text; keys, words and colours need plain double quotes";
}

/// nlohmann's SAX interface, which names the public functions.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, std::string_view file, std::vector<Problem>& problems, std::size_t maxDepth)
        : text_(text), file_(file), problems_(problems), maxDepth_(maxDepth) {}

    std::optional<Value> build() {
        // json::sax_parse() would also compile in the readers of five binary formats.
        nlohmann::detail::parser<nlohmann::json, Input> parser(Input{text_, &offset_}, nullptr, false, true);
        if (!parser.sax_parse(this)) return std::nullopt;
        return std::move(root_);
    }

    bool null() { return add({}); }
    bool boolean(bool value) { return add(value); }
    bool number_integer(std::int64_t value) { return add(value); }
    bool number_unsigned(std::uint64_t value) { return add(value); }
    bool number_float(double value, const std::string& /*text*/) { return add(value); }
    bool string(std::string& value) { return add(std::move(value)); }
    bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Value::object()); }
    bool start_array(std::size_t /*size*/) { return open(Value::array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& key) {
        Container& parent = open_.back();
        std::vector<Member>& members = parent.value->members();
        const Position position = positionAt(openingQuote());
        const auto [entry, isNew] = parent.indexOfKey.emplace(key, members.size());
        parent.current = entry->second;
        if (isNew) {
            members.push_back({std::move(key), {}});
        } else {
            const int earlierLine = members[parent.current].value.position().line;
            problems_.push_back({Severity::Warning, "duplicate-key",
                                 std::string("Given twice. The last one counts, and the one on line ")
                                     .append(std::to_string(earlierLine))
                                     .append(" is ignored."),
                                 currentPath(), std::string(file_), position.line, position.column});
        }
        members[parent.current].value.setPosition(position);
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/, const std::exception& error) {
        const std::size_t offset = std::min(std::max<std::size_t>(bytesRead, 1) - 1, text_.size());
        const bool atClosingBracket = offset < text_.size() && (text_[offset] == '}' || text_[offset] == ']');
        const bool trailingComma = atClosingBracket && trim(text_.substr(0, offset)).ends_with(',');
        std::string cause = trailingComma ? "no comma may come before a closing bracket" : causeOf(error.what());
        if (cause == "invalid literal") cause = causeOfStrayWord(text_, offset);
        return fail("broken-json", std::string("This is not valid JSON: ").append(cause).append("."), offset);
    }

private:
    struct Container {
        Value* value = nullptr;  ///< Its parent does not grow while it is open.
        std::map<std::string, std::size_t, KeyOrder> indexOfKey;
        std::size_t current = 0;
    };

    Value& place(Value value) {
        if (open_.empty()) return root_ = std::move(value);
        Container& parent = open_.back();
        if (parent.value->isArray()) {
            parent.current = parent.value->items().size();
            value.setPosition({positionAt(offset_ - 1).line, 0});
            return parent.value->push(std::move(value));
        }
        Value& slot = parent.value->members()[parent.current].value;
        value.setPosition(slot.position());
        return slot = std::move(value);
    }

    bool add(Value value) {
        place(std::move(value));
        return true;
    }

    bool open(Value container) {
        if (open_.size() >= maxDepth_) {
            const std::string limit = std::to_string(maxDepth_);
            return fail("too-deep", std::string("Nested deeper than the limit of ").append(limit).append("."),
                        offset_ - 1);
        }
        Value& placed = place(std::move(container));
        open_.push_back({&placed});
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    bool fail(const char* code, std::string message, std::size_t offset) {
        const Position position = positionAt(offset);
        problems_.push_back(
            {Severity::Error, code, std::move(message), {}, std::string(file_), position.line, position.column});
        return false;
    }

    /// Of the string that has just been read.
    std::size_t openingQuote() const {
        std::size_t quote = text_.rfind('"', offset_ - 2);
        while (text_[quote - 1] == '\\') quote = text_.rfind('"', quote - 1);
        return quote;
    }

    /// Counts on from the last call, in characters.
    Position positionAt(std::size_t offset) {
        for (; counted_ < offset; ++counted_) {
            if (text_[counted_] == '\n') {
                position_ = {position_.line + 1, 1};
            } else if ((text_[counted_] & 0xc0) != 0x80) {
                ++position_.column;
            }
        }
        return position_;
    }

    std::string currentPath() const {
        constexpr std::size_t longestKey = 100;  // Or a file of duplicates under one huge key would need gigabytes.
        std::string path;
        for (const Container& container : open_) {
            if (container.value->isArray()) {
                path.append("[").append(std::to_string(container.current)).append("]");
            } else {
                const std::string& key = container.value->members()[container.current].key;
                path = joinPath(path, key.size() > longestKey || path.size() > longestKey ? "*" : trim(key));
            }
        }
        return path;
    }

    std::string_view text_;
    std::string_view file_;
    std::vector<Problem>& problems_;
    std::size_t maxDepth_;
    std::size_t offset_ = 0;
    std::size_t counted_ = 0;
    Position position_{1, 1};
    Value root_;
    std::vector<Container> open_;
};

}  // namespace

std::optional<Value> read(std::string_view text, std::string_view file, std::vector<Problem>& problems, Limits limits) {
    const auto refuse = [&](const char* code, std::string message, int lineAndColumn) {
        problems.push_back(
            {Severity::Error, code, std::move(message), {}, std::string(file), lineAndColumn, lineAndColumn});
        return std::nullopt;
    };
    if (text.size() > limits.bytes) {
        const std::string limit = formatNumber(static_cast<double>(limits.bytes) / (1 << 20));
        return refuse("too-large", std::string("Larger than the limit of ").append(limit).append(" MiB."), 0);
    }
    if (text.substr(0, 4).find('\0') != std::string_view::npos) {
        return refuse("broken-json", "This is not UTF-8 text. If it was saved as UTF-16, save it as UTF-8.", 1);
    }
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    if (trim(text).empty()) return refuse("broken-json", "This is not valid JSON: the file is empty.", 1);
    return TreeBuilder(text, file, problems, limits.depth).build();
}

std::optional<double> toNumber(const Value& value) {
    if (value.isNumber()) return value.number();
    std::string_view typed = trim(value.string());
    if (typed.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;

    // People also type "+1", ".5" and "5.", which JSON does not allow.
    std::string text = typed.starts_with('-') ? "-" : "";
    if (typed.starts_with('+') || typed.starts_with('-')) typed.remove_prefix(1);
    if (typed == "." || typed.starts_with('-')) return std::nullopt;
    text.append(typed.starts_with('.') ? "0" : "").append(typed).append(typed.ends_with('.') ? "0" : "");
    std::vector<Problem> ignored;
    const std::optional<Value> number = read(text, {}, ignored);
    if (!number) return std::nullopt;
    return number->number();
}

std::optional<bool> toBool(const Value& value) {
    if (value.isBool()) return value.boolean();
    if (sameKey(value.string(), "true")) return true;
    if (sameKey(value.string(), "false")) return false;
    return std::nullopt;
}

}  // namespace scrim::json
