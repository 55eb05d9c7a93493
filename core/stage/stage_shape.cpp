// Which objects of a stage's file are the format's, as stage_keys.hpp lists them.
#include "stage/stage_json.hpp"
#include "stage/stage_keys.hpp"

namespace scrim::stage {
namespace {

template <class Object, class... Extra>
bool leadsToObject(std::span<const std::string_view> path, Extra... extra);

/// Goes down a path of keys from one object.
struct KeyFollower {
    std::span<const std::string_view> path;
    bool arrived = false;

    void number(std::string_view, auto, keys::Range, keys::Need = {}) {}
    void numbers(std::string_view, auto, keys::Range, keys::Need = {}) {}
    void scale(auto...) {}
    void flag(auto...) {}
    void flagOrNull(auto...) {}
    void choice(auto...) {}
    void color(auto...) {}
    void text(auto...) {}
    void names(auto...) {}
    void file(auto...) {}
    void look(auto...) {}
    void version(auto...) {}

    template <class Object, class Inner>
    void object(std::string_view key, Inner Object::*) {
        enter<Inner>(key);
    }
    template <class Object, class Inner>
    void object(std::string_view key, std::optional<Inner> Object::*) {
        enter<Inner>(key);
    }
    template <class Object, class Inner, class... Extra>
    void list(std::string_view key, std::vector<Inner> Object::*, Extra... extra) {
        enter<Inner>(key, extra...);
    }
    void lights(std::string_view key, auto member) { list(key, member); }

    template <class Inner, class... Extra>
    void enter(std::string_view key, Extra... extra) {
        if (json::sameKey(key, path.front())) arrived = leadsToObject<Inner>(path.subspan(1), extra...);
    }
};

template <class Object, class... Extra>
bool leadsToObject(std::span<const std::string_view> path, Extra... extra) {
    if (path.empty()) return true;
    KeyFollower follower{path};
    keys::visit(follower, std::type_identity<Object>(), extra...);
    return follower.arrived;
}

}  // namespace

bool isOfStage(std::span<const std::string_view> keys) {
    return leadsToObject<Stage>(keys);
}

}  // namespace scrim::stage
