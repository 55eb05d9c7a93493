#include "counters.hpp"

#include <string_view>

namespace {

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
