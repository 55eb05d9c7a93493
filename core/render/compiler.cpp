#include "render/compiler.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "render/driver.hpp"

namespace scrim::render {

Compiler::Compiler(const gl::Api& gl) {
    if (gl.MaxShaderCompilerThreadsKHR)
        gl.MaxShaderCompilerThreadsKHR(std::max(std::thread::hardware_concurrency(), 2U));
}

bool Compiler::attempt(const std::function<void()>& draw) {
    attempting_ = true;
    try {
        draw();
    } catch (...) {
        attempting_ = false;
        // A rehearsal has spoilt caches, which the caller must hear of. Drawing again meets the same failure.
        if (!rehearsing_) throw;
    }
    attempting_ = false;
    return !std::exchange(rehearsing_, false);
}

std::optional<gl::Program> Compiler::compile(const std::string& key, const std::function<gl::StartedProgram()>& start) {
    if (!started_.contains(key)) started_.emplace(key, start());
    rehearsing_ = attempting_;
    if (rehearsing_) return std::nullopt;
    try {
        return started_.extract(key).mapped().finish();
    } catch (const gl::Failure& failure) {
        throwDriverFailure(failure.what());
    }
}

}  // namespace scrim::render
