// Emscripten's standard library has no std::to_chars for floating point, and elsewhere its tables would be a third of
// the runtime. snprintf and strtod agree with each other in every locale, and only the digits are taken from them.
#include "json/decimal.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <string>

#include "json/writer.hpp"

namespace scrim::json {
namespace {

using Scientific = std::array<char, 40>;

template <class Number>
Scientific shortestScientific(Number number) {
    Scientific text{};
    for (int decimals = 0; decimals < std::numeric_limits<Number>::max_digits10; ++decimals) {
        std::snprintf(text.data(), text.size(), "%.*e", decimals, static_cast<double>(number));
        const double back = std::strtod(text.data(), nullptr);
        if (std::abs(back) <= std::numeric_limits<Number>::max() && static_cast<Number>(back) == number) break;
    }
    return text;
}

}  // namespace

double widen(float number) {
    return std::isfinite(number) ? std::strtod(shortestScientific(number).data(), nullptr) : number;
}

std::string formatNumber(double number) {
    if (std::isnan(number)) return "NaN";
    std::string text = number < 0 ? "-" : "";
    if (std::isinf(number)) return text.append("infinity");

    const Scientific scientific = shortestScientific(number);
    std::string digits;
    const char* letter = scientific.data();
    for (; *letter != 'e'; ++letter) {
        if (*letter >= '0' && *letter <= '9') digits += *letter;
    }
    const long exponent = std::strtol(letter + 1, nullptr, 10);

    const bool plain = exponent >= -6 && exponent <= 20;
    if (plain && exponent < 0) return text.append("0.").append(-exponent - 1, '0').append(digits);
    const std::size_t wholeDigits = plain ? exponent + 1 : 1;
    text.append(digits, 0, wholeDigits);
    if (digits.size() > wholeDigits) {
        text.append(".").append(digits, wholeDigits);
    } else {
        text.append(wholeDigits - digits.size(), '0');
    }
    return plain ? text : text.append("e").append(std::to_string(exponent));
}

std::string formatNumber(float number) {
    return formatNumber(widen(number));
}

}  // namespace scrim::json
