#include "json/writer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace scrim::json {
namespace {

/// Of the well-formed UTF-8 sequence that `text` starts with; 0 if there is none.
std::size_t sequenceLength(std::string_view text) {
    const auto byte = [text](std::size_t index) { return static_cast<unsigned char>(text[index]); };
    const unsigned lead = byte(0);
    if (lead < 0x80) return 1;
    const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return 0;
    unsigned codePoint = lead & (0x7fU >> length);
    for (std::size_t index = 1; index < length; ++index) {
        if ((byte(index) & 0xc0) != 0x80) return 0;
        codePoint = codePoint << 6 | (byte(index) & 0x3fU);
    }
    const bool overlong = (length == 3 && codePoint < 0x800) || (length == 4 && codePoint < 0x10000);
    const bool surrogate = codePoint >= 0xd800 && codePoint <= 0xdfff;
    return overlong || surrogate || codePoint > 0x10ffff ? 0 : length;
}

void appendString(std::string& out, std::string_view text) {
    constexpr std::string_view special = "\"\\\n\r\t";
    constexpr std::string_view escapes = "\"\\nrt";
    out += '"';
    while (!text.empty()) {
        const std::size_t length = sequenceLength(text);
        if (length == 0) {
            out += "\xef\xbf\xbd";
        } else if (const std::size_t index = special.find(text.front()); index != std::string_view::npos) {
            out.append(1, '\\').append(1, escapes[index]);
        } else if (length == 1 && text.front() < ' ') {
            char escape[12];
            std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned>(text.front()));
            out += escape;
        } else {
            out.append(text, 0, length);
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    out += '"';
}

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
        if (value.isObject()) {
            appendString(out, value.members()[index].key);
            out += ": ";
        }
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
        appendString(out, value.string());
    } else if (value.isBool()) {
        out += value.boolean() ? "true" : "false";
    } else if (value.isNumber() && std::isfinite(value.number())) {
        out += formatNumber(value.number());
    } else {
        out += "null";
    }
}

}  // namespace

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
    while (sequenceLength(std::string_view(text).substr(end)) == 0) --end;
    text.resize(end);
    return text.append("...");
}

}  // namespace scrim::json
