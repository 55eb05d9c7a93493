#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <map>
#include <span>
#include <unordered_set>
#include <utility>

#include "io/file.hpp"
#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "look/color.hpp"
#include "stage/stage_file.hpp"
#include "stage/stage_json.hpp"
#include "stage/stage_keys.hpp"

namespace scrim::stage {
namespace {

using keys::Need;

/// A value, and where in which file it stands.
struct JsonPlace {
    const json::Value* value = nullptr;
    std::string path;
    const std::string* file = nullptr;
    const std::filesystem::path* folder = nullptr;
    std::vector<Problem>* problems = nullptr;

    /// A key that is absent stands where its object does.
    JsonPlace member(std::string_view key) const {
        const json::Value* found = value->find(key);
        return {found ? found : value, json::joinPath(path, key), file, folder, problems};
    }
    JsonPlace item(std::size_t index) const {
        return {&value->items()[index], fmt::format("{}[{}]", path, index), file, folder, problems};
    }

    void report(Severity severity, const char* code, std::string message) const {
        constexpr std::size_t mostProblems = 1000;
        // The first error is never dropped, or a flood of warnings would let a bad file through.
        if (problems->size() >= mostProblems &&
            (severity == Severity::Warning || problems->back().severity == Severity::Error)) {
            return;
        }
        problems->push_back(
            {severity, code, std::move(message), path, *file, value->position().line, value->position().column});
    }
    void refuse(const char* code, std::string_view allowed) const {
        report(Severity::Error, code, fmt::format("{} is not {}.", json::describe(*value), allowed));
    }
};

template <class Number>
void readNumber(const JsonPlace& place, Number& result, keys::Range range) {
    const std::optional<double> number = json::toNumber(*place.value);
    const bool rightKind = number && (std::is_floating_point_v<Number> || *number == std::floor(*number));
    if (rightKind && *number >= range.min && *number <= range.max) {
        result = static_cast<Number>(*number);
        return;
    }
    place.refuse(rightKind ? "out-of-range"
                 : number  ? "not-whole"
                           : "wrong-type",
                 fmt::format("a {}number from {} to {}", std::is_integral_v<Number> ? "whole " : "",
                             json::formatNumber(range.min), json::formatNumber(range.max)));
}

template <class Vector>
void readNumbers(const JsonPlace& place, Vector& result, keys::Range range) {
    if (place.value->items().size() != static_cast<std::size_t>(Vector::length())) {
        return place.refuse("wrong-type", fmt::format("a list of {} numbers", Vector::length()));
    }
    for (int axis = 0; axis < Vector::length(); ++axis) readNumber(place.item(axis), result[axis], range);
}

void readText(const JsonPlace& place, std::string& result) {
    if (place.value->isNumber()) {
        // An id may have more digits than a double holds.
        result = place.value->spelling();
        if (result.find_first_of(".eE") != std::string::npos) result = json::formatNumber(place.value->number());
    } else if (place.value->isString() || place.value->isNull()) {
        result = place.value->string();
    } else {
        place.refuse("wrong-type", "text");
    }
}

std::filesystem::path readPath(const JsonPlace& place) {
    std::string text(json::trim(place.value->string()));
    if (text.empty() || text.find('\0') != std::string::npos) {
        place.refuse("wrong-type", "a file's path");
        return {};
    }
    std::replace(text.begin(), text.end(), '\\', '/');
    return io::normalPath(io::pathIn(*place.folder, io::pathFromUtf8(text)));
}

// Rules between the keys of one object. Most objects have none.
template <class Object>
void finish(const JsonPlace&, Object&) {}

void finish(const JsonPlace& place, Sprite& sprite) {
    const int frames = sprite.columns * sprite.rows;
    if (sprite.firstFrame >= frames) {
        place.member("firstFrame").refuse("out-of-range", fmt::format("a frame of the grid, 0 to {}", frames - 1));
        sprite.firstFrame = 0;
    } else if (sprite.firstFrame + sprite.frameCount > frames) {
        place.member("frameCount")
            .refuse("out-of-range", fmt::format("within the {} frames left in the grid", frames - sprite.firstFrame));
        sprite.frameCount = 0;
    }
}

void finish(const JsonPlace& place, Item& item) {
    const auto given = [&](std::string_view key) { return place.value->find(key) != nullptr; };
    const int kinds = given("model") + item.sprite.has_value() + item.smoke.has_value();
    if (kinds == 0) {
        place.report(Severity::Error, "missing-key", R"(It needs a "model" or a "sprite", or in the level "smoke".)");
    } else if (kinds > 1) {
        place.report(Severity::Error, "conflicting-keys", R"(It can be only one of "model", "sprite" and "smoke".)");
    }
    if (item.smoke && (!item.group.empty() || item.silhouette == true)) {
        place.member(item.group.empty() ? "silhouette" : "group")
            .report(Severity::Warning, "conflicting-keys", "Smoke shows no silhouette, so this is ignored.");
    }
    const auto earlier = [](const auto& left, const auto& right) { return left.time < right.time; };
    std::stable_sort(item.path.begin(), item.path.end(), earlier);
    std::stable_sort(item.fade.begin(), item.fade.end(), earlier);
}

void finish(const JsonPlace& place, Camera& camera) {
    if (!place.value->find("projection") && !place.value->find("fov") && place.value->find("height")) {
        camera.projection = Projection::Orthographic;
    }
    if (camera.position == camera.target) {
        place.member("target").report(Severity::Error, "conflicting-keys", "The camera's target is its own position.");
    }
    if (camera.farPlane <= camera.nearPlane) {
        place.member("far").report(Severity::Error, "conflicting-keys",
                                   fmt::format("far ({}) is not beyond near ({}).", camera.farPlane, camera.nearPlane));
    }
    if (camera.nearPlane <= 0 && !isOrthographic(camera)) {
        place.member("near").refuse("out-of-range", "above 0, as a perspective camera needs");
    }
}

void finish(const JsonPlace& place, ClippingPlane& plane) {
    if (glm::length(plane.normal) < 1e-6f) {
        place.member("normal").refuse("out-of-range", "a direction");
        plane.normal = ClippingPlane().normal;
    }
}

void finish(const JsonPlace& place, Stage& stage) {
    std::unordered_set<std::string> names;
    for (std::size_t index = 0; index < stage.characters.size(); ++index) {
        const Item& character = stage.characters[index];
        if (!names.insert(displayName(character)).second && !character.name.empty()) {
            place.member("characters")
                .item(index)
                .member("name")
                .report(
                    Severity::Warning, "duplicate-name",
                    fmt::format(R"(An earlier character is called "{}" too, and is the one that "viewTarget" means.)",
                                character.name));
        }
    }
    if (stage.viewTarget.empty() || names.contains(stage.viewTarget)) return;

    const std::vector<std::string_view> known(names.begin(), names.end());
    const std::string_view nearest = json::nearestKey(stage.viewTarget, known);
    if (!known.empty() && json::sameKey(nearest, stage.viewTarget)) {
        stage.viewTarget = nearest;
    } else {
        place.member("viewTarget")
            .refuse("unknown-character", known.empty() ? "a character: the stage has none"
                                                       : fmt::format(R"(a character. The nearest is "{}")", nearest));
    }
}

/// `comments` are the object's, less what the entries of its lists take. They are null for one that has no lists.
template <class Object, class... Extra>
Object readObject(const JsonPlace& place, json::CommentTree* comments = nullptr, Extra... extra);

template <class Object, class... Extra>
Object readWithComments(const JsonPlace& place, json::CommentTree comments, Extra... extra) {
    auto object = readObject<Object>(place, &comments, extra...);
    std::erase_if(comments.within, [](const json::CommentTree& inner) { return inner.empty(); });
    object.comments = {.own = std::move(comments.own), .within = std::move(comments.within)};
    return object;
}

/// Fills one object from the keys that stage_keys.hpp lists for it.
template <class Object>
class KeyReader {
public:
    KeyReader(const JsonPlace& place, Object& object, json::CommentTree* comments)
        : place_(place), object_(object), comments_(comments) {}

    template <class Number>
    void number(std::string_view key, Number Object::*member, keys::Range range, Need need = Need::Optional) {
        if (const auto place = find(key, need)) readNumber(*place, object_.*member, range);
    }
    template <class Vector>
    void numbers(std::string_view key, Vector Object::*member, keys::Range range, Need need = Need::Optional) {
        if (const auto place = find(key, need)) readNumbers(*place, object_.*member, range);
    }
    void scale(std::string_view key, glm::vec3 Object::*member) {
        const auto place = find(key);
        if (!place) return;
        constexpr keys::Range range{-1e6, 1e6};
        glm::vec3 scale(1);
        if (place->value->isArray()) {
            readNumbers(*place, scale, range);
        } else {
            readNumber(*place, scale.x, range);
            scale = glm::vec3(scale.x);
        }
        if (std::min({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)}) < 1e-6f) {
            return place->refuse("out-of-range", "a scale: it must be at least 0.000001 away from 0");
        }
        object_.*member = scale;
    }
    void flag(std::string_view key, bool Object::*member) {
        const auto place = find(key);
        if (!place) return;
        const std::optional<bool> flag = json::toBool(*place->value);
        if (!flag) return place->refuse("wrong-type", "true or false");
        object_.*member = *flag;
    }
    void flagOrNull(std::string_view key, std::optional<bool> Object::*member, Need need = Need::Optional) {
        const auto place = find(key, need);
        if (!place || place->value->isNull()) return;
        object_.*member = json::toBool(*place->value);
        if (!(object_.*member)) place->refuse("wrong-type", "true, false or null");
    }
    template <class Enum>
    void choice(std::string_view key, Enum Object::*member, std::span<const std::string_view> choices,
                Need need = Need::Optional) {
        const auto place = find(key, need);
        if (!place) return;
        std::string allowed;
        for (std::size_t index = 0; index < choices.size(); ++index) {
            if (json::sameKey(choices[index], place->value->string())) {
                object_.*member = static_cast<Enum>(index);
                return;
            }
            allowed += fmt::format(R"({}"{}")", index == 0 ? "one of " : ", ", choices[index]);
        }
        place->refuse("invalid-choice", allowed);
    }
    void color(std::string_view key, glm::vec3 Object::*member, Need need = Need::Optional) {
        const auto place = find(key, need);
        if (!place) return;
        const std::optional<Color> color = look::parseColor(place->value->string());
        if (!color) return place->refuse("invalid-color", R"(a colour such as "#d9ccff"; an alpha goes in "opacity")");
        object_.*member = glm::vec3(color->red, color->green, color->blue) / 255.0f;
    }
    void text(std::string_view key, std::string Object::*member, Need need = Need::Optional) {
        if (const auto place = find(key, need)) readText(*place, object_.*member);
    }
    void names(std::string_view key, std::vector<std::string> Object::*member) {
        const auto place = find(key);
        if (!place) return;
        std::vector<std::string>& names = object_.*member;
        if (place->value->isString()) return readText(*place, names.emplace_back());
        if (!place->value->isArray()) return place->refuse("wrong-type", "a list of names");
        for (std::size_t index = 0; index < place->value->items().size(); ++index) {
            readText(place->item(index), names.emplace_back());
        }
    }
    void file(std::string_view key, std::filesystem::path Object::*member, Need need = Need::Optional) {
        if (const auto place = find(key, need)) object_.*member = readPath(*place);
    }
    void look(std::string_view key, std::string Object::*member) {
        const auto place = find(key);
        if (!place) return;
        std::string& look = object_.*member;
        readText(*place, look);
        look = keys::namesFile(look) ? io::toUtf8(readPath(*place)) : std::string(json::trim(look));
    }
    /// stageFromJson() has read it.
    void version(std::string_view key) { known_.push_back(key); }

    template <class Inner>
    void object(std::string_view key, Inner Object::*member) {
        const auto place = find(key);
        if (place && !place->value->isNull()) object_.*member = readObject<Inner>(*place);
    }
    template <class Inner>
    void object(std::string_view key, std::optional<Inner> Object::*member) {
        const auto place = find(key);
        if (place && !place->value->isNull()) object_.*member = readObject<Inner>(*place);
    }
    template <class Inner, class... Extra>
    void list(std::string_view key, std::vector<Inner> Object::*member, Extra... extra) {
        const auto place = find(key);
        if (!place) return;
        if (!place->value->isArray()) return place->refuse("wrong-type", "a list in [ ]");
        const std::size_t count = place->value->items().size();
        if (count > maxItems) {
            return place->report(Severity::Error, "too-large",
                                 fmt::format("The list has {} entries; the limit is {}.", count, maxItems));
        }
        std::vector<json::CommentTree> comments(count);
        if (json::CommentTree* ofList = comments_->find(key)) {
            for (json::CommentTree& entry : std::exchange(ofList->within, {})) std::swap(comments[entry.index], entry);
        }
        for (std::size_t index = 0; index < count; ++index) {
            (object_.*member)
                .push_back(readWithComments<Inner>(place->item(index), std::move(comments[index]), extra...));
        }
    }

    void keepUnknownKeys() {
        for (const json::Member& member : place_.value->members()) {
            const auto matches = [&](std::string_view key) { return json::sameKey(key, member.key); };
            if (std::any_of(known_.begin(), known_.end(), matches)) {
                keepIfRefused(member);
                continue;
            }
            object_.unknown.emplace_back(member.key, json::write(member.value, 0));
            if (matches("$schema")) continue;
            const JsonPlace place{&member.value, json::joinPath(place_.path, member.key), place_.file, place_.folder,
                                  place_.problems};
            place.report(Severity::Warning, "unknown-key",
                         fmt::format(R"(This key means nothing here. The nearest that does is "{}".)",
                                     json::nearestKey(member.key, known_)));
        }
    }

private:
    std::optional<JsonPlace> find(std::string_view key, Need need = Need::Optional) {
        known_.push_back(key);
        if (place_.value->find(key)) {
            JsonPlace place = place_.member(key);
            if (need == Need::Added) place.problems = &refusals_[key];
            return place;
        }
        if (need == Need::Required)
            place_.report(Severity::Error, "missing-key", fmt::format(R"(It needs "{}".)", key));
        return std::nullopt;
    }

    void keepIfRefused(const json::Member& member) {
        for (const auto& [key, problems] : refusals_) {
            if (problems.empty() || !json::sameKey(key, member.key)) continue;
            object_.unknown.emplace_back(member.key, json::write(member.value, 0));
            place_.member(key).report(Severity::Warning, problems.front().code.c_str(),
                                      problems.front().message + " It is ignored.");
        }
    }

    const JsonPlace& place_;
    Object& object_;
    json::CommentTree* comments_;
    std::vector<std::string_view> known_;
    std::map<std::string_view, std::vector<Problem>> refusals_;  ///< Of the keys that are Need::Added.
};

template <class Object, class... Extra>
Object readObject(const JsonPlace& place, json::CommentTree* comments, Extra... extra) {
    auto object = keys::blank<Object>();
    if (!place.value->isObject()) {
        place.refuse("wrong-type", "an object in { }");
        return object;
    }
    KeyReader<Object> reader(place, object, comments);
    keys::visit(reader, std::type_identity<Object>(), extra...);
    reader.keepUnknownKeys();
    finish(place, object);
    return object;
}

}  // namespace

Stage stageFromJson(json::Value root, const std::filesystem::path& file, std::vector<Problem>& problems) {
    const std::string name = io::toUtf8(file);
    const std::filesystem::path folder = file.parent_path();
    const JsonPlace place{&root, "", &name, &folder, &problems};
    if (root.find("version")) {
        int version = formatVersion;
        readNumber(place.member("version"), version, {1, 1e9});
        if (version > formatVersion) {
            place.member("version").report(
                Severity::Error, "newer-version",
                fmt::format("Version {} is newer than this build, which reads version {}.", version, formatVersion));
            return {};
        }
    }
    return readWithComments<Stage>(place, json::takeComments(root));
}

}  // namespace scrim::stage
