// The one table of a look's values. Reading, writing, validating, blending, the schema, the reference page and the
// editor's widgets all walk it, so a new value is one member, one row in fields.cpp and its use in a shader.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "json/value.hpp"
#include "scrim/look.hpp"

namespace scrim::look {

enum class FieldKind { Switch, Number, Whole, Color, Choice };

/// bool for a Switch, float for a Number, int for a Whole and for a Choice (its index), Color for a Color.
using FieldValue = std::variant<bool, float, int, Color>;

/// Both ends included.
struct Range {
    float min = 0;
    float max = 0;
};

struct Choice {
    std::string_view key;  ///< As files spell it.
    std::string_view label;
    std::string_view caution;  ///< To be shown beside the widget while this is chosen.
};

enum class Blending {
    Plain,
    Fades,  ///< At 0 the section shows nothing of this, so it is what fades when one look has the section off.
    Angle,  ///< Degrees, the short way round.
    Hue,    ///< Of a colour wheel whose amount is the next field, in a section that is always on. They glide as one.
    Limit,  ///< 0 means no limit, which nothing glides to.
};

struct Field {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    std::string_view unit;  ///< "px", "m", "s", "deg", "stops", "/m" or none.
    Range valid;
    Range slider;  ///< The useful part of `valid`.
    bool logarithmic = false;
    float warnAbove = std::numeric_limits<float>::infinity();
    std::string_view warning;  ///< Why, above `warnAbove`.
    std::span<const Choice> choices;
    /// Of a colour: the key that takes its alpha, if one does.
    std::string_view opacityKey;
    Blending blending = Blending::Plain;
    /// Starts a run of related fields, which a list may put under this heading.
    std::string_view heading;
    /// Whether a group may override it.
    bool perGroup = false;

    FieldKind kind = FieldKind::Number;
    /// `values` is what Section::values gives. Prefer valueOf() and setValue().
    FieldValue (*get)(const void* values) = nullptr;
    void (*set)(void* values, FieldValue value) = nullptr;
};

struct Section {
    std::string_view key;  ///< Empty for the values that stand at the top level of a preset.
    std::string_view label;
    std::string_view help;
    std::span<const Field> fields;
    /// The section's struct in a look; null while it is off.
    void* (*values)(Look& look) = nullptr;
    /// Turns it off, or on with its defaults. Null for a section that is always on.
    void (*reset)(Look& look, bool on) = nullptr;

    bool switchable() const { return reset != nullptr; }
    const void* valuesIn(const Look& look) const { return values(const_cast<Look&>(look)); }
    bool isOn(const Look& look) const { return valuesIn(look) != nullptr; }
    /// By sameKey(); null if there is none.
    const Field* find(std::string_view fieldKey) const;
};

/// In the order of files. The silhouette is the first.
std::span<const Section> sections();
const Section& silhouetteSection();
const Section& topLevelSection();
const Section* findSection(std::string_view key);

/// Names one value of a look.
struct Key {
    const Section* section = nullptr;
    const Field* field = nullptr;
    std::string group;  ///< With a name, the value is that silhouette group's.

    /// As Problem::path has it: "characterSilhouette.groups.enemy.fillColor".
    std::string path() const;
    bool operator==(const Key&) const = default;
};

/// The reverse of Key::path().
std::optional<Key> findKey(std::string_view path);

/// A section that is off gives its default; a group that is absent or deselected gives the section's value.
FieldValue valueOf(const Look& look, const Key& key);
/// Does nothing where the section is off, or the group has no style.
void setValue(Look& look, const Key& key, FieldValue value);

inline constexpr std::string_view groupsKey = "groups";
inline constexpr std::size_t maxGroupNameBytes = 200;
/// Neither blank nor too long.
bool isGroupName(std::string_view name);
/// "characterSilhouette.groups.enemy", or with no name the path of the groups themselves.
std::string groupPath(std::string_view name);

/// A character's group. Names match as keys do, in any letter case. Allocates nothing.
const SilhouetteGroup* findGroup(const LookCharacterSilhouette& silhouette, std::string_view name);

/// As a preset writes it.
json::Value toJson(const Field& field, FieldValue value);

/// What a typed value turned out to be. A value may come with a warning; the problem has no path or file yet.
struct Reading {
    std::optional<FieldValue> value;
    std::optional<Problem> problem;
};
Reading readValue(const Field& field, const json::Value& typed);

/// "a number from 0 to 1"
std::string describeAllowed(const Field& field);

}  // namespace scrim::look
