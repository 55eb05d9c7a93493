#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace scrim::model::gltf {

enum class OnFault {
    Refuse,  ///< The file.
    Drop,    ///< The value, in silence.
    Warn,    ///< And drop the value.
};

/// What one value of a glTF file must be.
struct Rule {
    enum class Kind {
        Object,     ///< `members` by key. Other keys are dropped.
        List,       ///< Each item is members[0].
        Map,        ///< An object, each of whose values is members[0].
        Reference,  ///< An index into the top-level list `target`.
        Count,      ///< A whole number from 0.
        Number,
        Text,
        Flag,
        Choice,  ///< One of the words or numbers in `target`, which ", " separates.
    };

    std::string_view key;
    Kind kind = Kind::Object;
    std::string_view target;
    std::vector<Rule> members;
    std::size_t length = 0;  ///< A list's exact length; 0 for any.
    bool required = false;
    std::optional<OnFault> onFault;  ///< In or below it. None: as for the value that holds it.
};

/// All of glTF 2.0 and its extensions that Scrim reads.
const Rule& fileSchema();

enum class Support {
    Full,
    Ignored,  ///< Known, and the model is sound without it, but it may look different.
    Unknown,
};

Support supportFor(std::string_view extension);

}  // namespace scrim::model::gltf
