#include "counters.hpp"

#include <cstdlib>
#include <new>
#include <string_view>

namespace {

thread_local long allocations = 0;
long readBacks = 0;

template <auto Function, class Result, class... Arguments>
GlFunction counting(Result (*)(Arguments...)) {
    return reinterpret_cast<GlFunction>(+[](Arguments... arguments) {
        ++readBacks;
        return Function(arguments...);
    });
}

template <auto Function>
GlFunction counting() {
    return counting<Function>(Function);
}

}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

long allocationCount() {
    return allocations;
}

long readBackCount() {
    return readBacks;
}

GlFunction countingLoader(const char* name) {
    const std::pair<std::string_view, GlFunction> watched[]{
        {"glClientWaitSync", counting<glClientWaitSync>()},
        {"glFinish", counting<glFinish>()},
        {"glGetBufferSubData", counting<glGetBufferSubData>()},
        {"glGetQueryObjectiv", counting<glGetQueryObjectiv>()},
        {"glGetQueryObjectuiv", counting<glGetQueryObjectuiv>()},
        {"glGetTexImage", counting<glGetTexImage>()},
        {"glMapBuffer", counting<glMapBuffer>()},
        {"glMapBufferRange", counting<glMapBufferRange>()},
        {"glReadPixels", counting<glReadPixels>()},
    };
    for (const auto& [watchedName, function] : watched) {
        if (watchedName == name) return function;
    }
    return getProcAddress(name);
}
