#include "c/call.hpp"

#include <mutex>
#include <new>

#include "c/structs.hpp"
#include "look/log.hpp"
#include "look/text.hpp"

namespace scrim::c {
namespace {

struct Refusal {
    ScrimResult result;
    std::string message;
};

const char* codeOf(ScrimResult result) {
    if (result == SCRIM_ERROR_HANDLE) return "bad-handle";
    if (result == SCRIM_ERROR_IN_USE) return "in-use";
    if (result == SCRIM_ERROR_TOO_SMALL) return "too-small";
    return result == SCRIM_ERROR_UNSUPPORTED ? "no-vulkan" : "bad-argument";
}

std::mutex defaultLogMutex;
GameLog defaultLog;

/// How many logs this thread is inside.
thread_local int logDepth = 0;

}  // namespace

void GameLog::operator()(const Problem& problem) const {
    GameLog target = *this;
    if (target.log == nullptr) {
        const std::lock_guard lock(defaultLogMutex);
        target = defaultLog;
    }
    // A log hears of a mistake that it makes itself, but would make it again for ever.
    if (target.log == nullptr || logDepth > 1) return look::report({}, problem);

    const std::string text = toString(problem);
    auto given = started<ScrimProblem>();
    given.severity = static_cast<std::int32_t>(problem.severity);
    given.line = problem.line;
    given.column = problem.column;
    given.code = problem.code.c_str();
    given.message = problem.message.c_str();
    given.path = problem.path.c_str();
    given.file = problem.file.c_str();
    given.text = text.c_str();
    ++logDepth;
    try {
        target.log(target.user, &given);
    } catch (...) {
        look::report({}, problem);
    }
    --logDepth;
}

void refuse(ScrimResult result, std::initializer_list<std::string_view> message) {
    throw Refusal{result, look::concat(message)};
}

void giveText(std::string_view source, char* text, std::size_t capacity, std::size_t* length) {
    if (length != nullptr) *length = source.size();
    if (text == nullptr && length != nullptr) return;
    if (capacity > 0) *required(text, "text") = '\0';
    if (capacity <= source.size()) {
        refuse(SCRIM_ERROR_TOO_SMALL, {"The text takes ", std::to_string(source.size() + 1),
                                       " bytes with its zero, and `capacity` is ", std::to_string(capacity), "."});
    }
    text[source.copy(text, source.size())] = '\0';
}

ScrimResult Call::runErased(const void* body, void (*run)(const void* body, Call& call)) noexcept {
    try {
        try {
            run(body, *this);
            return SCRIM_OK;
        } catch (const Error& error) {
            for (const Problem& problem : error.problems()) log_(problem);
        }
    } catch (const Refusal& refusal) {
        report(codeOf(refusal.result), refusal.message);
        return refusal.result;
    } catch (const std::bad_alloc&) {
        report("out-of-memory", "Memory ran out.");
        return SCRIM_ERROR_OUT_OF_MEMORY;
    } catch (const std::exception& exception) {
        report("unexpected", exception.what());
    } catch (...) {
        report("unexpected", "A callback threw an exception.");
    }
    return SCRIM_ERROR_FAILED;
}

void Call::report(const char* code, std::string_view message) const noexcept {
    try {
        log_({.code = code, .message = look::concat({function_, ": ", message})});
    } catch (const std::bad_alloc&) {
        return;  // The result code must speak alone.
    }
}

}  // namespace scrim::c

void scrim_set_default_log(ScrimLog log, void* user) {
    const std::lock_guard lock(scrim::c::defaultLogMutex);
    scrim::c::defaultLog = {log, user};
}

const char* scrim_version() {
    return SCRIM_VERSION;
}
