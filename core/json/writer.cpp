#include "json/writer.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace scrim::json {
namespace {

constexpr int onOneLine = -1;

void appendValue(std::string& out, const Value& value, int depth);

void appendContainer(std::string& out, const Value& value, int depth) {
    const auto& items = value.items();
    const auto isNumber = [](const Value& item) { return item.isNumber(); };
    if (value.isArray() && std::all_of(items.begin(), items.end(), isNumber)) depth = onOneLine;
    const auto breakLine = [&out](int indent) {
        out.append(1, '\n').append(2 * static_cast<std::size_t>(indent), ' ');
    };

    out += value.isArray() ? '[' : '{';
    const std::size_t count = value.isArray() ? items.size() : value.members().size();
    for (std::size_t index = 0; index < count; ++index) {
        if (index > 0) out += depth == onOneLine ? ", " : ",";
        if (depth != onOneLine) breakLine(depth + 1);
        if (value.isObject()) out.append(quote(value.members()[index].key)).append(": ");
        appendValue(out, value.isArray() ? items[index] : value.members()[index].value,
                    depth == onOneLine ? depth : depth + 1);
    }
    if (count > 0 && depth != onOneLine) breakLine(depth);
    out += value.isArray() ? ']' : '}';
}

void appendValue(std::string& out, const Value& value, int depth) {
    if (value.isArray() || value.isObject()) {
        appendContainer(out, value, depth);
    } else if (value.isString()) {
        out += quote(value.string());
    } else if (value.isBool()) {
        out += value.boolean() ? "true" : "false";
    } else if (value.isNumber() && std::isfinite(value.number())) {
        out += formatNumber(value.number());
    } else {
        out += "null";
    }
}

}  // namespace

std::string quote(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string write(const Value& value) {
    std::string text;
    appendValue(text, value, 0);
    text += '\n';
    return text;
}

std::string describe(const Value& value) {
    if (value.isNumber()) return formatNumber(value.number());
    std::string text;
    appendValue(text, value, onOneLine);
    std::size_t end = 60;
    if (text.size() <= end) return text;
    while ((text[end] & 0xc0) == 0x80) --end;
    text.resize(end);
    return text.append("...");
}

}  // namespace scrim::json
