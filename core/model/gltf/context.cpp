#include "model/gltf/context.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "io/file.hpp"
#include "model/limits.hpp"

namespace scrim::model::gltf {
namespace {

constexpr std::size_t maxWarnings = 100;
constexpr std::size_t maxTextBytes = 256;

}  // namespace

Context::Context(std::filesystem::path file, const LoadOptions& options)
    : dependencies{file}, file_(std::move(file)), options_(options) {}

Problem Context::problem(const char* code, std::string path, std::string message) const {
    return {.code = code, .message = std::move(message), .path = std::move(path), .file = io::toUtf8(file_)};
}

void Context::fail(const char* code, std::string path, std::string message) const {
    throw Error({problem(code, std::move(path), std::move(message))});
}

void Context::invalid(std::string path, std::string message) const {
    fail("model-invalid", std::move(path), std::move(message));
}

void Context::limit(std::uint64_t amount, std::uint64_t limit, std::string_view what, std::string path) const {
    if (amount > limit) fail("model-too-large", std::move(path), fmt::format("Over the limit of {} {}.", limit, what));
}

void Context::limitBytes(std::uint64_t bytes, std::uint64_t limit, std::string_view what) const {
    if (bytes <= limit) return;
    fail("model-too-large", {}, fmt::format("Over the limit of {} MiB of {}.", limit / limits::mebibyte, what));
}

void Context::warn(const char* code, std::string path, std::string message) {
    const auto same = [&](const Problem& earlier) { return earlier.message == message; };
    if (warnings.size() > maxWarnings || std::any_of(warnings.begin(), warnings.end(), same)) return;
    warnings.push_back(warnings.size() < maxWarnings ? problem(code, std::move(path), std::move(message))
                                                     : problem(code, {}, "Further warnings are left out."));
    warnings.back().severity = Severity::Warning;
}

void Context::beginPhase(float endShare) {
    phaseStart_ = phaseEnd_;
    phaseEnd_ = endShare;
    progress(0, 1);
}

void Context::progress(std::size_t done, std::size_t total) {
    if (!options_.progress) return;
    const float share = static_cast<float>(done) / static_cast<float>(std::max<std::size_t>(total, 1));
    if (!options_.progress(std::min(phaseStart_ + (phaseEnd_ - phaseStart_) * share, phaseEnd_))) throw Cancelled();
}

std::string itemPath(std::string_view list, std::size_t index) {
    return fmt::format("{}[{}]", list, index);
}

std::string printable(std::string_view text) {
    std::size_t size = std::min(text.size(), maxTextBytes);
    while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80) --size;  // Not within a character.
    std::string result(text.substr(0, size));
    for (char& letter : result) {
        if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') letter = ' ';
    }
    return result;
}

}  // namespace scrim::model::gltf
