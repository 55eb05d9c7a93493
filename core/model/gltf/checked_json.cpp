#include "model/gltf/checked_json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "model/gltf/schema.hpp"

namespace scrim::model::gltf {
namespace {

using Json = nlohmann::json;

Json parseJson(std::string_view text, const Context& context) {
    try {
        return Json::parse(text.data(), text.data() + text.size());
    } catch (const Json::parse_error& error) {
        const std::string_view before = text.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
        Problem problem = context.problem(
            "model-invalid", {}, error.byte > text.size() ? "The JSON ends too early." : "The JSON is broken here.");
        problem.line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
        problem.column = static_cast<int>(before.size() - before.rfind('\n'));
        throw Error({problem});
    } catch (const Json::out_of_range&) {
        context.invalid({}, "The JSON holds a number that is too large.");
    }
}

const Json& memberOf(const Json& object, const char* key) {
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

std::string describe(const Json& value) {
    if (value.is_object()) return "An object";
    return value.is_array() ? fmt::format("A list of {}", value.size()) : printable(value.dump());
}

// Before the schema, by which a file of another version would be a list of puzzling faults.
void checkVersion(const Json& root, const Context& context) {
    const Json& asset = memberOf(root, "asset");
    const Json& version = memberOf(asset, "version");
    if (!version.is_string()) context.invalid({}, "This is not a glTF model: it has no asset.version.");
    const auto& text = version.get_ref<const std::string&>();
    if (text != "2" && !text.starts_with("2.")) {
        context.fail("model-unsupported", "asset.version",
                     fmt::format("This is glTF {}; Scrim reads glTF 2.0.", printable(text)));
    }
    if (const Json& least = memberOf(asset, "minVersion"); least.is_string() && least != "2.0") {
        context.fail("model-unsupported", "asset.minVersion",
                     fmt::format("The file needs glTF {}; Scrim reads glTF 2.0.", printable(least.get<std::string>())));
    }
}

void checkExtensions(const Json& root, Context& context) {
    std::string unknown;
    for (const Json& name : memberOf(root, "extensionsRequired")) {
        if (!name.is_string() || supportFor(name.get<std::string>()) != Support::Unknown) continue;
        unknown += (unknown.empty() ? "" : ", ") + name.get<std::string>();
    }
    if (!unknown.empty()) {
        context.fail("model-unsupported", "extensionsRequired",
                     fmt::format("The file requires {}, which Scrim does not know.", printable(unknown)));
    }
    for (const Json& name : memberOf(root, "extensionsUsed")) {
        if (!name.is_string() || supportFor(name.get<std::string>()) != Support::Ignored) continue;
        context.warn("model-approximated", "extensionsUsed",
                     fmt::format("The model is drawn without {}.", name.get<std::string>()));
    }
}

/// Holds a document to the schema, and takes out whatever the schema does not name.
class SchemaChecker {
public:
    SchemaChecker(const Json& root, Context& context) : root_(root), context_(context) {}

    /// False if the value is to be dropped.
    bool check(Json& value, const Rule& rule, OnFault onFault) {
        onFault = rule.onFault.value_or(onFault);
        const std::string expected = mismatch(value, rule, onFault);
        if (expected.empty()) return true;
        if (onFault == OnFault::Drop) return false;
        const std::string message = fmt::format("{} is not {}.", describe(value), expected);
        if (onFault == OnFault::Refuse) context_.invalid(path(), message);
        context_.warn("model-mended", path(), message + " It is ignored.");
        return false;
    }

private:
    struct Step {
        std::string_view key;
        std::size_t index = 0;
    };

    /// What the value should have been, or nothing if it is right.
    std::string mismatch(Json& value, const Rule& rule, OnFault onFault) {
        switch (rule.kind) {
            case Rule::Kind::Object:
            case Rule::Kind::Map:
                if (!value.is_object()) return "an object";
                checkMembers(value.get_ref<Json::object_t&>(), rule, onFault);
                return {};
            case Rule::Kind::List:
                return checkList(value, rule, onFault);
            case Rule::Kind::Reference:
                if (!rule.target.empty()) return checkReference(value, rule.target);
                [[fallthrough]];
            case Rule::Kind::Count:
                return makeCount(value) ? "" : "a whole number from 0 to 2147483647";
            case Rule::Kind::Number:
                return value.is_number() && std::abs(value.get<double>()) <= std::numeric_limits<float>::max()
                           ? ""
                           : "a number that fits 32 bits";
            case Rule::Kind::Text:
                return value.is_string() ? "" : "text";
            case Rule::Kind::Flag:
                return makeFlag(value) ? "" : "true or false";
            case Rule::Kind::Choice:
                return isChoice(value, rule.target) ? "" : fmt::format("one of {}", rule.target);
        }
        return {};
    }

    void checkMembers(Json::object_t& object, const Rule& rule, OnFault onFault) {
        for (auto member = object.begin(); member != object.end();) {
            const auto named = [&](const Rule& candidate) { return candidate.key == member->first; };
            const auto found = rule.kind == Rule::Kind::Map
                                   ? rule.members.begin()
                                   : std::find_if(rule.members.begin(), rule.members.end(), named);
            steps_.push_back({member->first});
            const bool keep = found != rule.members.end() && !meansAbsent(member->second, *found) &&
                              check(member->second, *found, onFault);
            steps_.pop_back();
            member = keep ? std::next(member) : object.erase(member);
        }
        for (const Rule& member : rule.members) {
            if (member.required && object.count(std::string(member.key)) == 0) {
                context_.invalid(path(), fmt::format("\"{}\" is missing.", member.key));
            }
        }
    }

    std::string checkList(Json& value, const Rule& rule, OnFault onFault) {
        if (!value.is_array() || (rule.length != 0 && value.size() != rule.length)) {
            return rule.length == 0 ? "a list" : fmt::format("a list of {} numbers", rule.length);
        }
        std::size_t index = 0;
        for (Json& item : value.get_ref<Json::array_t&>()) {
            if (steps_.size() == 1 && index % 1024 == 0) context_.progress(1, 2);
            steps_.push_back({{}, index++});
            if (!check(item, rule.members[0], onFault)) item = nullptr;
            steps_.pop_back();
        }
        return {};
    }

    std::string checkReference(Json& value, std::string_view list) const {
        const Json& items = memberOf(root_, list.data());
        const std::size_t size = items.is_array() ? items.size() : 0;
        if (makeCount(value) && value.get<std::size_t>() < size) return {};
        return fmt::format("an index into \"{}\", of which the file has {}", list, size);
    }

    // Exporters write null, and older VRM exporters -1, for what they mean to leave out.
    static bool meansAbsent(const Json& value, const Rule& rule) {
        return value.is_null() ||
               (rule.kind == Rule::Kind::Reference && !rule.required && value.is_number() && value.get<double>() == -1);
    }

    // glTF allows 2.0 for 2; tinygltf does not.
    static bool makeCount(Json& value) {
        if (!value.is_number()) return false;
        const double number = value.get<double>();
        if (number < 0 || number > std::numeric_limits<int>::max() || number != std::floor(number)) return false;
        value = static_cast<Json::number_unsigned_t>(number);
        return true;
    }

    // Custom properties come out of modelling tools as 0 and 1, or as text.
    static bool makeFlag(Json& value) {
        if (value.is_number()) value = value.get<double>() != 0;
        if (value == "true" || value == "True") value = true;
        if (value == "false" || value == "False") value = false;
        return value.is_boolean();
    }

    static bool isChoice(Json& value, std::string_view choices) {
        const bool numeric = choices[0] <= '9';
        if (numeric ? !makeCount(value) : !value.is_string()) return false;
        const std::string word = numeric ? std::to_string(value.get<std::size_t>()) : value.get<std::string>();
        for (std::size_t start = 0; start < choices.size();) {
            const std::size_t end = std::min(choices.find(',', start), choices.size());
            if (choices.substr(start, end - start) == word) return true;
            start = end + 2;
        }
        return false;
    }

    std::string path() const {
        std::string text;
        for (const Step& step : steps_) {
            text =
                step.key.empty() ? itemPath(text, step.index) : text + (text.empty() ? "" : ".") + printable(step.key);
        }
        return text;
    }

    const Json& root_;
    Context& context_;
    std::vector<Step> steps_;
};

std::vector<Resource> takeResources(Json& root, const char* list) {
    std::vector<Resource> resources;
    for (Json& item : root[list]) {
        Resource& resource = resources.emplace_back();
        resource.name = printable(item.value("name", ""));
        if (item.contains("uri")) resource.uri = std::move(item["uri"].get_ref<std::string&>());
        resource.byteLength = item.value("byteLength", std::size_t{0});
        resource.bufferView = item.value("bufferView", none);
    }
    root.erase(list);
    return resources;
}

/// Takes the lights' extension out of the file or a node.
Json takeLightsExtension(Json& owner) {
    constexpr const char* name = "KHR_lights_punctual";
    const auto extensions = owner.find("extensions");
    if (extensions == owner.end() || !extensions->contains(name)) return {};
    Json taken = std::move((*extensions)[name]);
    extensions->erase(name);
    return taken;
}

FileLights takeLights(Json& root) {
    const auto read = [](const Json& value, auto& result) {
        if (value.is_number()) result = value.get<float>();
    };
    FileLights lights;
    const Json extension = takeLightsExtension(root);
    for (const Json& item : memberOf(extension, "lights")) {
        auto& [type, light] = lights.list.emplace_back();
        if (item.contains("type")) type = item["type"];
        light.spot = type == "spot";
        int channel = 0;
        for (const Json& value : memberOf(item, "color")) read(value, light.color[channel++]);
        read(memberOf(item, "intensity"), light.candela);
        read(memberOf(item, "range"), light.range);
        read(memberOf(memberOf(item, "spot"), "innerConeAngle"), light.innerAngle);
        read(memberOf(memberOf(item, "spot"), "outerConeAngle"), light.outerAngle);
    }
    int index = 0;
    for (Json& node : root["nodes"]) {
        const Json use = takeLightsExtension(node);
        if (use.contains("light")) lights.byNode[index] = use["light"];
        ++index;
    }
    return lights;
}

void addSpareView(Json& root) {
    const std::size_t spare = root["bufferViews"].size();
    Json view;
    view["buffer"] = view["byteLength"] = 0u;
    root["bufferViews"].push_back(std::move(view));
    for (Json& accessor : root["accessors"]) {
        if (!accessor.contains("bufferView")) accessor["bufferView"] = spare;
    }
}

/// tinygltf drops a channel that names no node.
void givePointersANode(Json& root) {
    for (Json& animation : root["animations"]) {
        for (Json& channel : animation["channels"]) {
            if (channel["target"]["path"] == "pointer") channel["target"]["node"] = 0U;
        }
    }
}

}  // namespace

CheckedJson checkJson(std::string_view text, Context& context) {
    Json root = parseJson(text, context);
    checkVersion(root, context);
    checkExtensions(root, context);
    SchemaChecker(root, context).check(root, fileSchema(), OnFault::Refuse);

    CheckedJson checked;
    checked.buffers = takeResources(root, "buffers");
    checked.images = takeResources(root, "images");
    checked.lights = takeLights(root);
    addSpareView(root);
    givePointersANode(root);
    checked.text = root.dump();
    return checked;
}

}  // namespace scrim::model::gltf
