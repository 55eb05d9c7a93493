// Making looks without a file, and what is done to a whole one.
#include "c/look.hpp"

#include "c/structs.hpp"
#include "json/writer.hpp"
#include "look/paths.hpp"
#include "look/preset.hpp"
#include "look/text.hpp"

namespace scrim::c {

LookOptions::LookOptions(Call& call, const ScrimLookOptions* given) {
    const auto options = given != nullptr ? read(given, "options") : started<ScrimLookOptions>();
    load.log = log = call.offer({options.log, options.user});
    load.mode = modeOf(options.mode);
    if (options.read_file == nullptr) return;
    load.readFile = [options](const std::string& path) -> std::optional<std::string> {
        std::size_t size = 0;
        const auto release = [&](const void* bytes) {
            if (options.release_file != nullptr) options.release_file(options.user, bytes);
        };
        const std::unique_ptr<const void, decltype(release)> bytes(options.read_file(options.user, path.c_str(), &size),
                                                                   release);
        if (!bytes) return std::nullopt;
        return std::string(static_cast<const char*>(bytes.get()), size);
    };
}

}  // namespace scrim::c

using namespace scrim;
using namespace scrim::c;

ScrimResult scrim_look_load_from_memory(const void* json, size_t size, const char* file,
                                        const ScrimLookOptions* options, ScrimLook* look) {
    return Call::run(__func__, [&](Call& call) {
        ScrimLook& made = answer(look, "look");
        const LookOptions given(call, options);
        Look values = loadLookFromMemory({static_cast<const char*>(required(json, "json")), size}, given.load,
                                         look::pathFromUtf8(file != nullptr ? file : ""));
        made = handleOf<ScrimLook>(std::make_unique<LookObject>(std::move(values), given.log));
    });
}

ScrimResult scrim_look_built_in(const char* name, const ScrimLookOptions* options, ScrimLook* look) {
    return Call::run(__func__, [&](Call& call) {
        ScrimLook& made = answer(look, "look");
        const LookOptions given(call, options);
        std::optional<Look> values = builtInLook(required(name, "name"));
        if (!values)
            refuse(SCRIM_ERROR_ARGUMENT, {json::quote(name), " is not ", look::listQuoted(builtInLookNames()), "."});
        made = handleOf<ScrimLook>(std::make_unique<LookObject>(std::move(*values), given.log));
    });
}

const char* scrim_built_in_look_name(uint32_t index) {
    // They view literals, which end in a zero.
    return index < builtInLookNames().size() ? builtInLookNames()[index].data() : nullptr;
}

ScrimResult scrim_look_copy(ScrimLook look, ScrimLook* copy) {
    return Call::run(__func__, [&](Call& call) {
        ScrimLook& made = answer(copy, "copy");
        const Lease<const LookObject> original(call, look, "look");
        made = handleOf<ScrimLook>(std::make_unique<LookObject>(original->values, original->log));
    });
}

ScrimResult scrim_look_destroy(ScrimLook look) {
    return Call::run(__func__, [&](Call& call) { Table::destroy(call, look, LookKind, "look"); });
}

ScrimResult scrim_look_blend(ScrimLook from, ScrimLook to, float amount, ScrimLook result) {
    return Call::run(__func__, [&](Call& call) {
        Look blended;
        {
            const Lease<const LookObject> first(call, from, "from");
            const Lease<const LookObject> second(call, to, "to");
            blended = blendLooks(first->values, second->values, amount);
        }
        Lease<LookObject>(call, result, "result")->values = std::move(blended);
    });
}

ScrimResult scrim_look_validate(ScrimLook look, uint32_t* count) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<const LookObject> object(call, look, "look");
        std::vector<Problem> problems = validate(object->values);
        if (count != nullptr) *count = static_cast<uint32_t>(problems.size());
        if (look::hasErrors(problems)) throw Error(std::move(problems));
        for (const Problem& problem : problems) object->log(problem);
    });
}

ScrimResult scrim_look_export(ScrimLook look, char* text, size_t capacity, size_t* length) {
    return Call::run(__func__, [&](Call& call) {
        giveText(exportLook(Lease<const LookObject>(call, look, "look")->values), text, capacity, length);
    });
}
