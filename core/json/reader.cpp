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

constexpr std::string_view afterWord = " \t\r\n,:]}/";

void gatherInnerComments(const Value& value, std::vector<Comment>& comments) {
    const auto gather = [&comments](const Value& inner) {
        for (const Comment& comment : inner.comments()) comments.push_back({Comment::Place::Above, comment.text});
        gatherInnerComments(inner, comments);
    };
    for (const Value& item : value.items()) gather(item);
    for (const Member& member : value.members()) gather(member.value);
}

/// Of a value whose key is given again: they go above the one that counts.
std::vector<Comment> takeAllComments(Value& value) {
    std::vector<Comment> comments = std::move(value.comments());
    // Those above come first, so a key that is given many times does not go through them all each time.
    for (auto each = comments.rbegin(); each != comments.rend() && each->place != Comment::Place::Above; ++each) {
        each->place = Comment::Place::Above;
    }
    gatherInnerComments(value, comments);
    return comments;
}

/// Why the parser gave up. `read` ends with the byte that it could not take, and `rest` begins with that byte's token.
std::string causeOf(const nlohmann::json::exception& error, std::string_view read, std::string_view rest) {
    constexpr int numberOverflow = 406;
    if (error.id == numberOverflow) return "a number is too large";
    if (rest.starts_with('}') || rest.starts_with(']')) {
        if (trim(read.substr(0, read.size() - 1)).ends_with(',')) return "no comma may come before a closing bracket";
    } else if (rest.starts_with('"')) {
        const std::string line(rest.substr(0, rest.find('\n')));
        const auto replaced = [](const std::string& text) { return text.find("\xef\xbf\xbd") != std::string::npos; };
        if (replaced(quote(line)) && !replaced(line)) return "the text is not UTF-8; save it in that encoding";
    } else if (rest.starts_with("```")) {
        return "the ``` lines that fence code in a chat or on a web page must be removed";
    } else if (!rest.empty() && rest.find_first_of("{[:,/-0123456789") != 0) {
        const std::string_view word = rest.substr(0, rest.find_first_of(afterWord));
        for (const std::string_view special : {"nan", "inf", "infinity"}) {
            if (sameKey(word, special)) return std::string(word).append(" is not a number that a file can hold");
        }
        return "unexpected text; keys, words and colours need plain double quotes";
    }
    // The parser's own words, without their preamble or the echo of the input, which can be the whole file.
    std::string_view what = error.what();
    what.remove_prefix(std::min(what.find(" - ") + 3, what.size()));
    return std::string(what.substr(0, what.find("; last read")));
}

/// nlohmann's SAX interface, which names the public functions. It tells of each token once that is known to be good,
/// but not where it stands nor what comments come first, so a cursor follows it through the text.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, std::string_view file, std::vector<Problem>& problems, std::size_t maxDepth,
                IsOfFormat isOfFormat)
        : text_(text), file_(file), problems_(problems), maxDepth_(maxDepth), isOfFormat_(isOfFormat) {}

    std::optional<Value> build() {
        if (!nlohmann::json::sax_parse(text_, this, nlohmann::json::input_format_t::json, true, true)) return {};
        passGap();
        adoptComments(root_, Comment::Place::Below);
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
        const Position position = positionAt(passToken());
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
        previous_ = nullptr;
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/, const nlohmann::json::exception& error) {
        const std::size_t offset = std::min(std::max<std::size_t>(bytesRead, 1) - 1, text_.size());
        passGap();
        const std::string cause = causeOf(error, text_.substr(0, offset + 1), text_.substr(std::min(cursor_, offset)));
        return fail("broken-json", std::string("This is not valid JSON: ").append(cause).append("."), offset);
    }

private:
    struct Container {
        Value* value = nullptr;  ///< Its parent does not grow while it is open.
        std::map<std::string, std::size_t, KeyOrder> indexOfKey;
        std::size_t current = 0;

        std::string_view key() const { return value->members()[current].key; }
    };

    Value& place(Value value) {
        const std::size_t start = passToken();
        if (value.isNumber()) value = Value::spelt(value.number(), text_.substr(start, cursor_ - start));
        value.setPosition(positionAt(start));
        adoptComments(value, Comment::Place::Above);
        if (open_.empty()) return root_ = std::move(value);
        Container& parent = open_.back();
        if (parent.value->isArray()) {
            parent.current = parent.value->items().size();
            return parent.value->push(std::move(value));
        }
        Value& slot = parent.value->members()[parent.current].value;
        value.setPosition(slot.position());
        std::vector<Comment> comments = takeAllComments(slot);
        for (Comment& comment : value.comments()) comments.push_back(std::move(comment));
        value.comments() = std::move(comments);
        return slot = std::move(value);
    }

    bool add(Value value) {
        previous_ = &place(std::move(value));
        trailing_ = Comment::Place::Beside;
        return true;
    }

    bool open(Value container) {
        previous_ = &place(std::move(container));
        trailing_ = Comment::Place::Opening;
        if (!open_.empty() && open_.back().value->isObject()) keys_.push_back(open_.back().key());
        const KeyOrder order{.exact = isOfFormat_ == nullptr || !isOfFormat_(keys_)};
        open_.push_back({previous_, decltype(Container::indexOfKey)(order)});
        if (open_.size() <= maxDepth_) return true;
        const std::string limit = std::to_string(maxDepth_);
        return fail("too-deep", std::string("Nested deeper than the limit of ").append(limit).append("."), cursor_ - 1);
    }

    bool close() {
        passToken();
        previous_ = open_.back().value;
        trailing_ = Comment::Place::Beside;
        adoptComments(*previous_, Comment::Place::Closing);
        open_.pop_back();
        if (!open_.empty() && open_.back().value->isObject()) keys_.pop_back();
        return true;
    }

    bool fail(const char* code, std::string message, std::size_t offset) {
        const Position position = positionAt(offset);
        problems_.push_back(
            {Severity::Error, code, std::move(message), {}, std::string(file_), position.line, position.column});
        return false;
    }

    void adoptComments(Value& value, Comment::Place place) {
        for (Comment& comment : loose_) value.comments().push_back({place, std::move(comment.text)});
        loose_.clear();
    }

    /// Moves the cursor over white space, commas, colons and whole comments. A comment on the line of the previous
    /// value is that value's, unless the next follows on the same line with no comma between.
    void passGap() {
        const auto trail = [this] {
            if (previous_ != nullptr) adoptComments(*previous_, trailing_);
        };
        for (; cursor_ < text_.size(); ++cursor_) {
            const std::string_view rest = text_.substr(cursor_);
            const std::size_t blockEnd = rest.starts_with("/*") ? rest.find("*/", 2) : std::string_view::npos;
            if (blockEnd != std::string_view::npos || rest.starts_with("//")) {
                const auto comment = rest.substr(0, rest[1] == '*' ? blockEnd + 2 : rest.find_first_of("\r\n"));
                std::string& kept = loose_.emplace_back().text;
                for (std::size_t index = 0; index < comment.size(); ++index) {
                    if (comment[index] != '\r') kept += comment[index];
                    if (comment[index] == '\r' && comment[index + 1] != '\n') kept += '\n';
                }
                cursor_ += comment.size() - 1;
            } else if (rest[0] == '\n' || rest[0] == '\r') {
                trail();
                previous_ = nullptr;
            } else if (rest[0] == ',') {
                trail();
            } else if (rest[0] != ' ' && rest[0] != '\t' && rest[0] != ':') {
                if (rest[0] != '}' && rest[0] != ']') return;
                break;
            }
        }
        trail();
    }

    /// Moves the cursor over the token that the parser has just taken, and gives its start.
    std::size_t passToken() {
        passGap();
        const std::size_t start = cursor_++;
        if (text_[start] == '"') {
            while (text_[cursor_] != '"') cursor_ += text_[cursor_] == '\\' ? 2 : 1;
            ++cursor_;
        } else if (std::string_view("{}[]").find(text_[start]) == std::string_view::npos) {
            cursor_ = std::min(text_.find_first_of(afterWord, cursor_), text_.size());
        }
        return start;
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
                const std::string_view key = container.key();
                path = joinPath(path, key.size() > longestKey || path.size() > longestKey ? "*" : trim(key));
            }
        }
        return path;
    }

    std::string_view text_;
    std::string_view file_;
    std::vector<Problem>& problems_;
    std::size_t maxDepth_;
    IsOfFormat isOfFormat_;
    std::size_t cursor_ = 0;
    std::size_t counted_ = 0;
    Position position_{1, 1};
    Value root_;
    std::vector<Container> open_;
    std::vector<std::string_view> keys_;  ///< Those that lead to the last of them.
    std::vector<Comment> loose_;          ///< Passed, and not yet any value's.
    Value* previous_ = nullptr;           ///< The value whose token came last, while the cursor is on that line.
    Comment::Place trailing_ = Comment::Place::Beside;
};

}  // namespace

std::optional<Value> read(std::string_view text, std::string_view file, std::vector<Problem>& problems, Limits limits,
                          IsOfFormat isOfFormat) {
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
    while (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    text = text.substr(0, text.find('\0'));  // The parser takes it for the end.
    if (trim(text).empty()) return refuse("broken-json", "This is not valid JSON: the file is empty.", 1);
    return TreeBuilder(text, file, problems, limits.depth, isOfFormat).build();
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
