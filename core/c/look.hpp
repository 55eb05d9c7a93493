#pragma once

#include <functional>
#include <optional>

#include "c/handles.hpp"
#include "scrim/look.hpp"

namespace scrim::c {

struct LookObject : Object {
    static constexpr unsigned kinds = LookKind;

    LookObject(Look values, GameLog log) : Object(LookKind, log), values(std::move(values)) {}

    Look values;
    std::optional<LiveLook> live;  ///< If it was loaded from a file.
};

/// The game's options, or for null the defaults.
struct LookOptions {
    LookOptions(Call& call, const ScrimLookOptions* given);

    GameLog log;
    LoadOptions load;
};

}  // namespace scrim::c
