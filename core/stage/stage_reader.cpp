#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <utility>

#include "io/file.hpp"
#include "json/keys.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "look/color.hpp"
#include "look/preset.hpp"
#include "stage/stage_file.hpp"
#include "stage/stage_json.hpp"
#include "stage/stage_keys.hpp"
#include "stage/stage_rules.hpp"

namespace scrim::stage {
namespace {

using keys::Need;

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
    void flag(std::string_view key, bool Object::*member, Need need = Need::Optional) {
        const auto place = find(key, need);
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
        if (const auto place = find(key)) readList(*place, key, object_.*member, extra...);
    }
    /// They are Need::Added, but for an item of nothing else, which version 1 did not allow.
    void lights(std::string_view key, std::vector<Light> Object::*member) {
        const auto place = find(key, fileOf(object_).empty() && !object_.smoke ? Need::Optional : Need::Added);
        if (!place) return;
        json::CommentTree comments = *comments_;
        readList(*place, key, object_.*member);
        std::vector<Problem>& problems = refusals_[key];
        if (look::hasErrors(problems)) {
            std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
            (object_.*member).clear();
            *comments_ = std::move(comments);
        } else {
            for (Problem& warning : std::exchange(problems, {})) place_.add(std::move(warning));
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

    template <class Inner, class... Extra>
    void readList(const JsonPlace& place, std::string_view key, std::vector<Inner>& list, Extra... extra) {
        if (!place.value->isArray()) return place.refuse("wrong-type", "a list in [ ]");
        const std::size_t count = place.value->items().size();
        if (count > maxItems) {
            return place.report(Severity::Error, "too-large",
                                fmt::format("The list has {} entries; the limit is {}.", count, maxItems));
        }
        std::vector<json::CommentTree> comments(count);
        if (json::CommentTree* ofList = comments_->find(key)) {
            for (json::CommentTree& entry : std::exchange(ofList->within, {})) std::swap(comments[entry.index], entry);
        }
        for (std::size_t index = 0; index < count; ++index) {
            list.push_back(readWithComments<Inner>(place.item(index), std::move(comments[index]), extra...));
        }
    }

    void keepIfRefused(const json::Member& member) {
        for (const auto& [key, problems] : refusals_) {
            if (problems.empty() || !json::sameKey(key, member.key)) continue;
            object_.unknown.emplace_back(member.key, json::write(member.value, 0));
            Problem warning = problems.front();
            warning.severity = Severity::Warning;
            warning.message += warning.path == place_.member(key).path
                                   ? " It is ignored."
                                   : fmt::format(R"( All of "{}" is ignored.)", key);
            place_.add(std::move(warning));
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
