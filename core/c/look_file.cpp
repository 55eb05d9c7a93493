// Looks that come from a file, and follow it.
#include "c/look.hpp"
#include "look/paths.hpp"

using namespace scrim;
using namespace scrim::c;

ScrimResult scrim_look_load(const char* file, const ScrimLookOptions* options, ScrimLook* look) {
    return Call::run(__func__, [&](Call& call) {
        ScrimLook& made = answer(look, "look");
        const LookOptions given(call, options);
        LiveLook live(look::pathFromUtf8(required(file, "file")), given.load);
        auto object = std::make_unique<LookObject>(live.look(), given.log);
        object->live = std::move(live);
        made = handleOf<ScrimLook>(std::move(object));
    });
}

ScrimResult scrim_look_reload_if_changed(ScrimLook look, ScrimBool* changed) {
    return Call::run(__func__, [&](Call& call) {
        if (changed != nullptr) *changed = 0;
        const Lease<LookObject> object(call, look, "look");
        if (!object->live) refuse(SCRIM_ERROR_ARGUMENT, {"`look` follows no file. Make it with scrim_look_load()."});
        if (!object->live->reloadIfChanged()) return;
        object->values = object->live->look();
        if (changed != nullptr) *changed = 1;
    });
}
