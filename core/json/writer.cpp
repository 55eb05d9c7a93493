#include "json/writer.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <nlohmann/json.hpp>

namespace scrim::json {
namespace {

enum class Layout { Indented, OneLine, Tight };

class Printer {
public:
    /// It gives up soon after `mostBytes`, since indenting can make a text a hundred times as long.
    explicit Printer(Layout layout, std::size_t mostBytes = std::string::npos)
        : layout_(layout), mostBytes_(mostBytes) {}

    std::string print(const Value& root) && {
        printComments(root, Place::Above, 0);
        breakLine(0);
        printValue(root, 0);
        printComments(root, Place::Beside, 0);
        printComments(root, Place::Below, 0);
        if (layout_ == Layout::Indented) text_ += '\n';
        return std::move(text_);
    }

private:
    using Place = Comment::Place;

    /// Only the indented layout breaks a line that need not be.
    void breakLine(std::size_t depth, bool needed = false) {
        if ((layout_ == Layout::Indented || needed || afterComment_) && !text_.empty()) text_ += '\n';
        if (layout_ == Layout::Indented) text_.append(2 * depth, ' ');
        afterComment_ = false;
    }

    /// Every layout that has comments keeps their lines, which tell the reader whose each is.
    void printComments(const Value& value, Place place, std::size_t depth) {
        for (const Comment& comment : value.comments()) {
            if (comment.place != place || layout_ == Layout::OneLine || text_.size() > mostBytes_) continue;
            if (place != Place::Beside && place != Place::Opening) {
                breakLine(depth, true);
            } else if (layout_ == Layout::Indented) {
                text_ += ' ';
            }
            text_ += comment.text;
            afterComment_ = true;
        }
    }

    void printContainer(const Value& value, std::size_t depth) {
        const auto& items = value.items();
        const std::size_t count = items.size() + value.members().size();
        const auto isBareNumber = [](const Value& item) { return item.isNumber() && item.comments().empty(); };
        const auto& comments = value.comments();
        const bool oneLine = value.members().empty() && std::all_of(items.begin(), items.end(), isBareNumber) &&
                             std::none_of(comments.begin(), comments.end(), std::mem_fn(&Comment::isInside));

        text_ += value.isArray() ? '[' : '{';
        printComments(value, Place::Opening, depth);
        for (std::size_t index = 0; index < count && text_.size() <= mostBytes_; ++index) {
            const Value& inner = value.isArray() ? items[index] : value.members()[index].value;
            printComments(inner, Place::Above, depth + 1);
            if (!oneLine) breakLine(depth + 1);
            if (index > 0 && (layout_ == Layout::Indented ? oneLine : layout_ == Layout::OneLine)) text_ += ' ';
            if (value.isObject()) {
                text_.append(quote(value.members()[index].key)).append(layout_ == Layout::Tight ? ":" : ": ");
            }
            printValue(inner, depth + 1);
            if (index + 1 < count) text_ += ',';
            printComments(inner, Place::Beside, depth);
        }
        printComments(value, Place::Closing, depth + 1);
        if (!oneLine) breakLine(depth);
        text_ += value.isArray() ? ']' : '}';
    }

    void printValue(const Value& value, std::size_t depth) {
        if (value.isArray() || value.isObject()) {
            printContainer(value, depth);
        } else if (value.isString()) {
            text_ += quote(value.string());
        } else if (value.isBool()) {
            text_ += value.boolean() ? "true" : "false";
        } else if (value.isNumber() && std::isfinite(value.number())) {
            text_ += value.spelling().empty() ? formatNumber(value.number()) : value.spelling();
        } else {
            text_ += "null";
        }
    }

    Layout layout_;
    std::size_t mostBytes_;
    std::string text_;
    bool afterComment_ = false;
};

}  // namespace

std::string quote(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string write(const Value& value, std::size_t roomyBytes) {
    std::string text = Printer(Layout::Indented, roomyBytes).print(value);
    if (text.size() > roomyBytes) text = Printer(Layout::Tight).print(value);
    return text;
}

std::string describe(const Value& value) {
    if (value.isNumber()) return formatNumber(value.number());
    std::size_t end = 60;
    std::string text = Printer(Layout::OneLine, end).print(value);
    if (text.size() <= end) return text;
    while ((text[end] & 0xc0) == 0x80) --end;
    text.resize(end);
    return text.append("...");
}

}  // namespace scrim::json
