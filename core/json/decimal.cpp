// The C library prints the digits. nlohmann's Grisu2 does not always find the shortest, and Emscripten's standard
// library has no std::to_chars for floating point.
#include <clocale>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "json/value.hpp"
#include "json/writer.hpp"

namespace scrim::json {
namespace {

/// With the fewest decimals that read back as `number`, and the locale's decimal point.
template <class Number>
std::string shortest(const char* format, Number number) {
    char text[48];
    for (int decimals = 0; decimals < 24; ++decimals) {
        std::snprintf(text, sizeof text, format, decimals, static_cast<double>(number));
        if (static_cast<Number>(std::strtod(text, nullptr)) == number) break;
    }
    return text;
}

}  // namespace

Value::Value(float value) : Value(std::strtod(shortest("%.*e", value).c_str(), nullptr)) {}

std::string formatNumber(double number) {
    if (!std::isfinite(number)) return std::isnan(number) ? "NaN" : number < 0 ? "-infinity" : "infinity";
    if (number == 0) return "0";
    const bool plain = std::abs(number) >= 1e-6 && std::abs(number) < 1e21;
    std::string text = shortest(plain ? "%.*f" : "%.*e", number);
    const char* point = std::localeconv()->decimal_point;
    if (const std::size_t at = text.find(point); at != std::string::npos) text.replace(at, std::strlen(point), ".");
    if (plain) return text;
    const std::size_t exponent = text.find('e') + 1;
    return text.substr(0, exponent).append(std::to_string(std::atoi(&text[exponent])));
}

std::string formatNumber(float number) {
    return formatNumber(Value(number).number());
}

}  // namespace scrim::json
