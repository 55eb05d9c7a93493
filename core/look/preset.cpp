// Opening and editing a preset. A game links none of this.
#include "look/preset.hpp"

#include <algorithm>
#include <utility>

#include "json/keys.hpp"
#include "json/reader.hpp"
#include "look/chain.hpp"
#include "look/files.hpp"

namespace scrim::look {
namespace {

const json::Value* childOf(const json::Value* parent, std::string_view key) {
    return parent != nullptr ? parent->find(key) : nullptr;
}

json::Value* childOf(json::Value* parent, std::string_view key) {
    return parent != nullptr ? parent->find(key) : nullptr;
}

/// The object that holds a key's override, if there is one.
template <class Value>
Value* existingHolder(Value& root, const Key& key) {
    Value* section = key.section->key.empty() ? &root : root.find(key.section->key);
    return key.group.empty() ? section : childOf(childOf(section, groupsKey), key.group);
}

template <class Value>
Value* existingGroups(Value& root) {
    return childOf(root.find(silhouetteSection().key), groupsKey);
}

bool isEmptyObject(const json::Value* value) {
    return value != nullptr && value->isObject() && value->members().empty();
}

/// Makes `parent[key]` an object: the one that it is, the one parked under `path`, or an empty one.
json::Value& unpark(json::Value& parent, std::string_view key, json::Value& parked, std::string_view path) {
    if (json::Value* existing = parent.find(key); existing != nullptr && existing->isObject()) return *existing;
    const json::Value* remembered = parked.find(path);
    json::Value& object = parent.set(key, remembered != nullptr ? *remembered : json::Value::object());
    parked.erase(path);
    return object;
}

void park(json::Value& parent, std::string_view key, json::Value& parked, std::string_view path) {
    if (const json::Value* existing = parent.find(key); existing != nullptr && existing->isObject()) {
        parked.set(path, *existing);
    }
    parent.set(key, false);
}

/// Keys may hold dots themselves, so every member that the path could start with is tried.
bool removeAt(json::Value& parent, std::string_view path) {
    if (parent.erase(path)) return true;
    for (json::Member& member : parent.members()) {
        const std::size_t length = json::trim(member.key).size();
        if (length < path.size() && path[length] == '.' && json::sameKey(path.substr(0, length), member.key) &&
            removeAt(member.value, path.substr(length + 1))) {
            return true;
        }
    }
    return false;
}

}  // namespace

const Problem* Resolved::problemAt(std::string_view path) const {
    const Problem* warning = nullptr;
    for (const Problem& problem : problems) {
        if (!json::sameKey(problem.path, path)) continue;
        if (problem.severity == Severity::Error) return &problem;
        if (warning == nullptr) warning = &problem;
    }
    return warning;
}

Preset::Preset() : root_(json::Value::object()) {}

Preset::Preset(Layer layer)
    : file_(std::move(layer.file)), root_(std::move(layer.root)), readingProblems_(std::move(layer.problems)) {
    if (!root_.isObject()) throw Error(std::move(readingProblems_));
    comments_ = json::takeComments(root_);
}

Preset Preset::open(const std::filesystem::path& fileOrBuiltIn, const FileReader& reader) {
    Source source{reader};
    Preset preset(openLayer(fileOrBuiltIn, source));
    if (preset.file_.empty()) {
        preset.root_ = json::Value::object({{"name", preset.name()}, {"base", builtInName(toUtf8(fileOrBuiltIn))}});
        preset.comments_ = {};
    }
    return preset;
}

Preset Preset::parse(std::string_view text, const std::filesystem::path& file) {
    return Preset(parseLayer(text, file));
}

Resolved Preset::resolve(const FileReader& reader) const {
    Source source{reader};
    return resolveChain({file_, root_, readingProblems_}, source);
}

Resolved Preset::resolveBase(const FileReader& reader) const {
    Layer bare{file_, json::Value::object()};
    if (const json::Value* base = root_.find("base")) bare.root.set("base", *base);
    Source source{reader};
    return resolveChain(std::move(bare), source);
}

std::string Preset::name() const {
    const json::Value* name = root_.find("name");
    return name != nullptr ? name->string() : std::string();
}

void Preset::setName(std::string_view name) {
    root_.set("name", name);
    if (name.empty()) root_.erase("name");
}

std::string Preset::base() const {
    const json::Value* base = root_.find("base");
    return base != nullptr ? base->string() : std::string();
}

void Preset::setBase(std::string_view base) {
    root_.set("base", base);
    if (json::trim(base).empty()) root_.erase("base");
}

void Preset::takeValuesOf(Preset other) {
    const json::Value before = root_;
    for (const Section& section : sections()) revert(section);
    for (const std::string_view key : {"version", "name", "base"}) root_.erase(key);
    for (json::Member& member : other.root_.members()) root_.set(member.key, std::move(member.value));
    parked_ = std::move(other.parked_);
    readingProblems_ = std::move(other.readingProblems_);

    // Keys of the user's own stay, in the sections that are still on.
    const Look look = resolve().look;
    for (const Section& section : sections()) {
        const json::Value* held = section.key.empty() ? nullptr : before.find(section.key);
        if (held == nullptr || !held->isObject() || !section.isOn(look)) continue;
        for (const json::Member& member : held->members()) {
            if (!section.find(member.key) && !json::sameKey(member.key, groupsKey))
                switchedOn(section).set(member.key, member.value);
        }
    }
}

void Preset::keepSilhouetteOf(const Look& before) {
    if (!before.characterSilhouette || resolveBase().look.characterSilhouette) return;
    const Section& section = silhouetteSection();
    const auto keepValues = [&](const std::string& group) {
        const Look now = resolve().look;
        for (const Field& field : section.fields) {
            const Key key{&section, &field, group};
            if (!isOverridden(key) && valueOf(now, key) != valueOf(before, key)) set(key, valueOf(before, key));
        }
    };
    setOn(section, true);
    keepValues({});
    for (const SilhouetteGroup& group : before.characterSilhouette->groups) {
        setGroupSelected(group.name, group.style.has_value());
        if (group.style) keepValues(group.name);
    }
}

const json::Value* Preset::typed(const Key& key) const {
    return childOf(existingHolder(root_, key), key.field->key);
}

json::Value& Preset::switchedOn(const Section& section) {
    return section.key.empty() ? root_ : unpark(root_, section.key, parked_, section.key);
}

json::Value& Preset::groups() {
    return unpark(switchedOn(silhouetteSection()), groupsKey, parked_, groupPath({}));
}

json::Value& Preset::holderOf(const Key& key) {
    return key.group.empty() ? switchedOn(*key.section) : unpark(groups(), key.group, parked_, groupPath(key.group));
}

void Preset::set(const Key& key, FieldValue value) {
    holderOf(key).set(key.field->key, toJson(*key.field, value));
}

void Preset::setText(const Key& key, std::string_view text) {
    json::Value typed = text;
    if (key.field->kind == FieldKind::Number || key.field->kind == FieldKind::Whole) {
        if (const auto number = json::toNumber(typed)) typed = *number;
    }
    holderOf(key).set(key.field->key, std::move(typed));
}

void Preset::revert(const Key& key) {
    json::Value* holder = existingHolder(root_, key);
    if (holder != nullptr && holder->erase(key.field->key)) dropRedundant(*key.section, key.group);
}

bool Preset::isOverridden(const Section& section) const {
    if (!section.key.empty()) return root_.find(section.key) != nullptr;
    for (const Field& field : section.fields) {
        if (root_.find(field.key) != nullptr) return true;
    }
    return false;
}

void Preset::setOn(const Section& section, bool on) {
    if (on) {
        switchedOn(section);
    } else {
        park(root_, section.key, parked_, section.key);
    }
    dropRedundant(section, {});
}

void Preset::revert(const Section& section) {
    if (section.key.empty()) {
        for (const Field& field : section.fields) root_.erase(field.key);
    } else {
        root_.erase(section.key);
        parked_.erase(section.key);
    }
}

bool Preset::listsGroup(std::string_view name) const {
    return childOf(existingGroups(root_), name) != nullptr;
}

void Preset::setGroupSelected(std::string_view name, bool selected) {
    name = json::trim(name);
    if (selected) {
        unpark(groups(), name, parked_, groupPath(name));
    } else {
        park(groups(), name, parked_, groupPath(name));
    }
}

bool Preset::renameGroup(std::string_view from, std::string_view to) {
    if (!listsGroup(from) || !isGroupName(to) || (listsGroup(to) && !json::sameKey(from, to))) return false;
    const std::string oldPath = groupPath(from);
    for (json::Member& member : parked_.members()) {
        if (json::sameKey(member.key, oldPath)) member.key = groupPath(json::trim(to));
    }
    for (json::Member& member : groups().members()) {
        if (json::sameKey(member.key, from)) member.key = json::trim(to);
    }
    json::CommentTree* comments = &comments_;
    for (const std::string_view key : {silhouetteSection().key, groupsKey, from}) {
        if (comments != nullptr) comments = comments->find(key);
    }
    if (comments != nullptr) comments->name = json::trim(to);
    return true;
}

void Preset::removeGroup(std::string_view name) {
    if (!listsGroup(name)) return;
    parked_.erase(groupPath(name));
    groups().erase(name);
    dropRedundant(silhouetteSection(), {});
}

bool Preset::remove(std::string_view path) {
    std::erase_if(readingProblems_, [path](const Problem& problem) { return json::sameKey(problem.path, path); });
    return removeAt(root_, path);
}

void Preset::dropRedundant(const Section& section, std::string_view group) {
    json::Value* values = section.key.empty() ? nullptr : root_.find(section.key);
    if (values == nullptr) return;
    const Look base = resolveBase().look;

    json::Value* groups = values->find(groupsKey);
    if (!group.empty() && isEmptyObject(childOf(groups, group)) && base.characterSilhouette) {
        const SilhouetteGroup* inherited = findGroup(*base.characterSilhouette, group);
        if (inherited != nullptr && inherited->style) groups->erase(group);
    }
    if (isEmptyObject(groups)) values->erase(groupsKey);

    const std::optional<bool> on = isEmptyObject(values) ? true : json::toBool(*values);
    if (on == section.isOn(base)) root_.erase(section.key);
}

bool Preset::operator==(const Preset& other) const {
    return (root_ == other.root_ && comments_ == other.comments_) || text() == other.text();
}

bool setsAnything(const Preset& preset) {
    const auto isSet = [&](const Section& section) { return preset.isOverridden(section); };
    return !preset.base().empty() || std::any_of(sections().begin(), sections().end(), isSet);
}

bool hasFormOfExport(const Preset& preset) {
    const auto isSet = [&](const Section& section) { return preset.isOverridden(section); };
    return preset.base().empty() && std::all_of(sections().begin(), sections().end(), isSet);
}

void checkReplaceableByExport(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return;
    try {
        if (hasFormOfExport(Preset::parse(readPresetFile(file, {}).value_or(""), file))) return;
    } catch (const Error&) {
        // What does not parse is no export either.
    }
    throw Error({{.code = "file-unwritable",
                  .message = "This is not an earlier export, so it stays. Move it, or export to another place.",
                  .file = toUtf8(file)}});
}

}  // namespace scrim::look
