#include <cmath>
#include <glm/common.hpp>
#include <span>

#include "io/file.hpp"
#include "json/reader.hpp"
#include "look/color.hpp"
#include "stage/stage_file.hpp"
#include "stage/stage_json.hpp"
#include "stage/stage_keys.hpp"

namespace scrim::stage {
namespace {

using keys::Need;

template <class Vector>
json::Value numbersToJson(const Vector& vector) {
    json::Value list = json::Value::array();
    // Adding 0 turns -0 into 0.
    for (int axis = 0; axis < Vector::length(); ++axis) list.push(vector[axis] + 0);
    return list;
}

template <class Object, class... Extra>
json::Value objectToJson(const Object& object, const std::filesystem::path& file, const json::CommentTree& comments,
                         Extra... extra);

/// For the stage and the entries of its lists, which hold the comments of all else within them.
template <class Object, class... Extra>
json::Value withComments(const Object& object, const std::filesystem::path& file, Extra... extra) {
    json::Value value = objectToJson(object, file, object.comments, extra...);
    json::putComments(object.comments, value);
    return value;
}

/// Writes the keys that stage_keys.hpp lists for one object, but for those at their defaults that have no comment.
template <class Object>
class KeyWriter {
public:
    KeyWriter(const Object& object, const std::filesystem::path& file, const json::CommentTree& comments)
        : object_(object), file_(file), comments_(comments) {}

    template <class Number>
    void number(std::string_view key, Number Object::*member, keys::Range, Need need = Need::Optional) {
        if (wanted(key, member, need)) result_.set(key, object_.*member);
    }
    template <class Vector>
    void numbers(std::string_view key, Vector Object::*member, keys::Range, Need need = Need::Optional) {
        if (wanted(key, member, need)) result_.set(key, numbersToJson(object_.*member));
    }
    void scale(std::string_view key, glm::vec3 Object::*member) {
        const glm::vec3& scale = object_.*member;
        if (wanted(key, member)) result_.set(key, scale == glm::vec3(scale.x) ? scale.x : numbersToJson(scale));
    }
    void flag(std::string_view key, bool Object::*member, Need need = Need::Optional) {
        if (wanted(key, member, need)) result_.set(key, object_.*member);
    }
    void flagOrNull(std::string_view key, std::optional<bool> Object::*member, Need need = Need::Optional) {
        const std::optional<bool>& flag = object_.*member;
        if (wanted(key, member, need)) result_.set(key, flag ? json::Value(*flag) : json::Value());
    }
    template <class Enum>
    void choice(std::string_view key, Enum Object::*member, std::span<const std::string_view> choices,
                Need need = Need::Optional) {
        if (wanted(key, member, need)) result_.set(key, choices[static_cast<std::size_t>(object_.*member)]);
    }
    void color(std::string_view key, glm::vec3 Object::*member, Need need = Need::Optional) {
        const glm::vec<3, std::uint8_t> bytes(glm::round(glm::clamp(object_.*member, 0.0f, 1.0f) * 255.0f));
        if (wanted(key, member, need)) result_.set(key, look::toHex({bytes.x, bytes.y, bytes.z}));
    }
    void text(std::string_view key, std::string Object::*member, Need need = Need::Optional) {
        if (wanted(key, member, need)) result_.set(key, object_.*member);
    }
    void names(std::string_view key, std::vector<std::string> Object::*member) {
        json::Value list = json::Value::array();
        for (const std::string& name : object_.*member) list.push(name);
        if (wanted(key, member)) result_.set(key, std::move(list));
    }
    void file(std::string_view key, std::filesystem::path Object::*member, Need need = Need::Optional) {
        if (need != Need::Optional || !(object_.*member).empty()) result_.set(key, pathText(object_.*member));
    }
    void look(std::string_view key, std::string Object::*member) {
        std::string look = object_.*member;
        if (keys::namesFile(look)) {
            look = pathText(io::pathFromUtf8(look));
            if (!keys::namesFile(look)) look.insert(0, "./");
        }
        if (!look.empty()) result_.set(key, look);
    }
    void version(std::string_view key) { result_.set(key, formatVersion); }

    template <class Inner>
    void object(std::string_view key, Inner Object::*member) {
        if (wanted(key, member)) result_.set(key, objectToJson(object_.*member, file_, comments_.of(key)));
    }
    template <class Inner>
    void object(std::string_view key, std::optional<Inner> Object::*member) {
        if (const std::optional<Inner>& inner = object_.*member)
            result_.set(key, objectToJson(*inner, file_, comments_.of(key)));
    }
    template <class Inner, class... Extra>
    void list(std::string_view key, std::vector<Inner> Object::*member, Extra... extra) {
        json::Value list = json::Value::array();
        for (const Inner& inner : object_.*member) list.push(withComments(inner, file_, extra...));
        if (wanted(key, member)) result_.set(key, std::move(list));
    }
    void lights(std::string_view key, std::vector<Light> Object::*member) { list(key, member); }

    json::Value withUnknownKeys() && {
        std::vector<Problem> ignored;
        const std::size_t known = result_.members().size();
        for (const auto& [key, text] : object_.unknown) {
            // A value that has been set takes the place of a bad one.
            const auto replaces = [&key = key](const json::Member& member) { return json::sameKey(member.key, key); };
            if (std::any_of(result_.members().begin(), result_.members().begin() + static_cast<std::ptrdiff_t>(known),
                            replaces))
                continue;
            std::optional<json::Value> value = json::read(text, {}, ignored, {.bytes = text.size()});
            if (value) result_.members().push_back({key, std::move(*value)});
        }
        return std::move(result_);
    }

private:
    bool commented(std::string_view key) const { return !comments_.of(key).empty(); }
    bool holdsBadValue(std::string_view key) const {
        return std::any_of(object_.unknown.begin(), object_.unknown.end(),
                           [key](const auto& unknown) { return json::sameKey(unknown.first, key); });
    }
    template <class Member>
    bool wanted(std::string_view key, Member Object::*member, Need need = Need::Optional) const {
        return need == Need::Saved || need == Need::Required || !(object_.*member == defaults_.*member) ||
               (commented(key) && !holdsBadValue(key));
    }
    std::string pathText(const std::filesystem::path& path) const {
        return file_.empty() || path.empty() ? io::toUtf8(path) : io::relativeUtf8(path, file_.parent_path());
    }

    const Object& object_;
    const std::filesystem::path& file_;
    const json::CommentTree& comments_;
    const Object defaults_ = keys::blank<Object>();
    json::Value result_ = json::Value::object();
};

template <class Object, class... Extra>
json::Value objectToJson(const Object& object, const std::filesystem::path& file, const json::CommentTree& comments,
                         Extra... extra) {
    KeyWriter<Object> writer(object, file, comments);
    keys::visit(writer, std::type_identity<Object>(), extra...);
    return std::move(writer).withUnknownKeys();
}

}  // namespace

json::Value stageToJson(const Stage& stage, const std::filesystem::path& file) {
    return withComments(stage, file);
}

}  // namespace scrim::stage
