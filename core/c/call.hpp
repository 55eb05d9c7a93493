// The border of the C interface: what is thrown inside leaves as a result code and logged problems.
#pragma once

#include <initializer_list>
#include <string_view>

#include "scrim/problem.hpp"
#include "scrim/scrim.h"

namespace scrim::c {

/// A game's log, or without one the default log. It is a scrim::Log.
struct GameLog {
    ScrimLog log = nullptr;
    void* user = nullptr;

    void operator()(const Problem& problem) const;
};

/// Ends the call for a mistake in calling. The message is the parts, end to end.
[[noreturn]] void refuse(ScrimResult result, std::initializer_list<std::string_view> message);

template <class Pointer>
Pointer required(Pointer pointer, std::string_view name) {
    if (pointer == nullptr) refuse(SCRIM_ERROR_ARGUMENT, {"`", name, "` is null."});
    return pointer;
}

/// Where a call's answer goes. It is emptied first, so that a failure leaves nothing stale.
template <class Value>
Value& answer(Value* pointer, std::string_view name) {
    return *required(pointer, name) = {};
}

/// The enumerator of that number, which C and C++ share.
template <class Enum>
Enum enumerator(std::int32_t number, Enum last, std::string_view name) {
    if (number < 0 || number > static_cast<std::int32_t>(last))
        refuse(SCRIM_ERROR_ARGUMENT, {"`", name, "` is ", std::to_string(number), ", which is none of its constants."});
    return static_cast<Enum>(number);
}

inline Mode modeOf(ScrimMode mode) {
    return enumerator(mode, Mode::Deployed, "mode");
}

/// See "Text" in scrim.h.
void giveText(std::string_view source, char* text, std::size_t capacity, std::size_t* length);

/// One call of a C function.
class Call {
public:
    /// Runs `work(Call&)` as the body of `function`.
    template <class Work>
    static ScrimResult run(const char* function, const Work& work) noexcept {
        return Call(function).runErased(&work,
                                        [](const void* body, Call& call) { (*static_cast<const Work*>(body))(call); });
    }

    /// The first log that a call comes upon gets its problems.
    const GameLog& offer(const GameLog& log) {
        if (!hasLog_) log_ = log;
        hasLog_ = true;
        return log;
    }

private:
    explicit Call(const char* function) : function_(function) {}
    ScrimResult runErased(const void* body, void (*run)(const void* body, Call& call)) noexcept;
    void report(const char* code, std::string_view message) const noexcept;

    const char* function_;
    GameLog log_;
    bool hasLog_ = false;
};

}  // namespace scrim::c
