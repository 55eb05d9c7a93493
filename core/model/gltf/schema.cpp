#include "model/gltf/schema.hpp"

#include <algorithm>
#include <iterator>

namespace scrim::model::gltf {
namespace {

/// Builds the rules in the order written. Nested initialiser lists would take many times longer to compile.
class RuleWriter {
public:
    explicit RuleWriter(Rule& rule) : rule_(&rule) {}

    // Each of these three returns the writer of the new object, which is valid until this one adds another member.
    RuleWriter object(std::string_view key) { return RuleWriter(add(key, Rule::Kind::Object)); }
    RuleWriter objects(std::string_view key, Rule::Kind kind = Rule::Kind::List) {
        return RuleWriter(add(key, kind)).object({});
    }
    RuleWriter extension(std::string_view name) { return object("extensions").object(name); }

    RuleWriter& reference(std::string_view key, std::string_view list) {
        return value(key, Rule::Kind::Reference, list);
    }
    RuleWriter& choice(std::string_view key, std::string_view words) { return value(key, Rule::Kind::Choice, words); }
    RuleWriter& count(std::string_view key) { return value(key, Rule::Kind::Count); }
    RuleWriter& number(std::string_view key) { return value(key, Rule::Kind::Number); }
    RuleWriter& text(std::string_view key) { return value(key, Rule::Kind::Text); }
    RuleWriter& flag(std::string_view key) { return value(key, Rule::Kind::Flag); }
    RuleWriter& name() { return advisory().text("name"); }

    RuleWriter& references(std::string_view key, std::string_view list, Rule::Kind kind = Rule::Kind::List) {
        RuleWriter(add(key, kind)).reference({}, list);
        return *this;
    }
    RuleWriter& numbers(std::string_view key, std::size_t length = 0) {
        Rule& list = add(key, Rule::Kind::List);
        list.length = length;
        RuleWriter(list).number({});
        return *this;
    }
    RuleWriter& texts(std::string_view key) {
        RuleWriter(add(key, Rule::Kind::List)).text({});
        return *this;
    }

    // These three qualify the next member.
    RuleWriter& required() {
        required_ = true;
        return *this;
    }
    RuleWriter& advisory() {
        onFault_ = OnFault::Drop;
        return *this;
    }
    RuleWriter& dispensable() {
        onFault_ = OnFault::Warn;
        return *this;
    }

private:
    Rule& add(std::string_view key, Rule::Kind kind) {
        Rule& rule = rule_->members.emplace_back();
        rule.key = key;
        rule.kind = kind;
        rule.required = required_;
        rule.onFault = onFault_;
        required_ = false;
        onFault_.reset();
        return rule;
    }
    RuleWriter& value(std::string_view key, Rule::Kind kind, std::string_view target = {}) {
        add(key, kind).target = target;
        return *this;
    }

    Rule* rule_;
    bool required_ = false;
    std::optional<OnFault> onFault_;
};

void describeData(RuleWriter file) {
    file.objects("buffers").text("uri").required().count("byteLength");

    RuleWriter view = file.objects("bufferViews");
    view.required().reference("buffer", "buffers").required().count("byteLength");
    view.count("byteOffset").count("byteStride");
    RuleWriter meshopt = view.extension("EXT_meshopt_compression");
    meshopt.required().reference("buffer", "buffers").count("byteOffset").required().count("byteLength");
    meshopt.required().count("byteStride").required().count("count");
    meshopt.required().choice("mode", "ATTRIBUTES, TRIANGLES, INDICES");
    meshopt.choice("filter", "NONE, OCTAHEDRAL, QUATERNION, EXPONENTIAL");

    RuleWriter accessor = file.objects("accessors");
    accessor.reference("bufferView", "bufferViews").count("byteOffset").flag("normalized").required().count("count");
    accessor.required().choice("componentType", "5120, 5121, 5122, 5123, 5125, 5126");
    accessor.required().choice("type", "SCALAR, VEC2, VEC3, VEC4, MAT2, MAT3, MAT4");
    RuleWriter sparse = accessor.object("sparse");
    sparse.required().count("count");
    sparse.required().object("values").required().reference("bufferView", "bufferViews").count("byteOffset");
    RuleWriter indices = sparse.required().object("indices");
    indices.required().reference("bufferView", "bufferViews").count("byteOffset");
    indices.required().choice("componentType", "5121, 5123, 5125");
}

void describeMeshes(RuleWriter file) {
    RuleWriter primitive = file.objects("meshes").name().numbers("weights").objects("primitives");
    primitive.required().references("attributes", "accessors", Rule::Kind::Map);
    primitive.reference("indices", "accessors").reference("material", "materials");
    primitive.choice("mode", "0, 1, 2, 3, 4, 5, 6");
    primitive.objects("targets").reference("POSITION", "accessors").reference("NORMAL", "accessors");
    RuleWriter draco = primitive.extension("KHR_draco_mesh_compression");
    draco.required().reference("bufferView", "bufferViews");
    draco.required().references("attributes", {}, Rule::Kind::Map);
}

RuleWriter describeTextureUse(RuleWriter parent, std::string_view key) {
    RuleWriter use = parent.object(key);
    use.reference("index", "textures").count("texCoord");
    use.extension("KHR_texture_transform")
        .numbers("offset", 2)
        .number("rotation")
        .numbers("scale", 2)
        .count("texCoord");
    return use;
}

void describeMaterials(RuleWriter file) {
    file.objects("images").name().text("uri").reference("bufferView", "bufferViews");

    RuleWriter sampler = file.objects("samplers");
    sampler.advisory().count("magFilter").advisory().count("minFilter");
    sampler.advisory().count("wrapS").advisory().count("wrapT");

    RuleWriter texture = file.objects("textures");
    RuleWriter sources = texture.reference("sampler", "samplers").reference("source", "images").object("extensions");
    for (const char* name : {"EXT_texture_webp", "KHR_texture_basisu", "EXT_texture_avif"}) {
        sources.object(name).reference("source", "images");
    }

    RuleWriter material = file.objects("materials");
    material.name().choice("alphaMode", "OPAQUE, MASK, BLEND").number("alphaCutoff").flag("doubleSided");
    material.numbers("emissiveFactor", 3).advisory().object("extras").flag("depthWrite").flag("invertedHull");
    describeTextureUse(material, "emissiveTexture");
    describeTextureUse(material, "normalTexture").number("scale");
    describeTextureUse(material, "occlusionTexture").number("strength");

    RuleWriter surface = material.object("pbrMetallicRoughness");
    surface.numbers("baseColorFactor", 4).number("metallicFactor").number("roughnessFactor");
    describeTextureUse(surface, "baseColorTexture");
    describeTextureUse(surface, "metallicRoughnessTexture");

    RuleWriter extensions = material.object("extensions");
    extensions.object("KHR_materials_unlit");
    describeTextureUse(extensions.advisory().object("KHR_materials_transmission").number("transmissionFactor"),
                       "transmissionTexture");
    extensions.object("KHR_materials_emissive_strength").number("emissiveStrength");
    extensions.advisory().object("VRMC_materials_hdr_emissiveMultiplier").number("emissiveMultiplier");
    extensions.advisory().object("VRMC_materials_mtoon").flag("transparentWithZWrite");
    RuleWriter glossy = extensions.object("KHR_materials_pbrSpecularGlossiness");
    glossy.numbers("diffuseFactor", 4).numbers("specularFactor", 3).number("glossinessFactor");
    describeTextureUse(glossy, "diffuseTexture");
    describeTextureUse(glossy, "specularGlossinessTexture");
}

void describeScenes(RuleWriter file) {
    file.reference("scene", "scenes").objects("scenes").references("nodes", "nodes");

    RuleWriter node = file.objects("nodes");
    node.name().references("children", "nodes").numbers("weights");
    node.reference("mesh", "meshes").reference("skin", "skins").reference("camera", "cameras");
    node.numbers("matrix", 16).numbers("translation", 3).numbers("rotation", 4).numbers("scale", 3);
    RuleWriter extensions = node.object("extensions");
    extensions.object("EXT_mesh_gpu_instancing").references("attributes", "accessors", Rule::Kind::Map);
    extensions.object("KHR_node_visibility").flag("visible");
    extensions.dispensable().object("KHR_lights_punctual").count("light");

    file.objects("skins").required().references("joints", "nodes").reference("inverseBindMatrices", "accessors");

    RuleWriter camera = file.objects("cameras");
    camera.name().required().choice("type", "perspective, orthographic");
    camera.object("perspective").required().number("yfov").required().number("znear").number("zfar");
    RuleWriter orthographic = camera.object("orthographic");
    for (const char* key : {"xmag", "ymag", "znear", "zfar"}) orthographic.required().number(key);

    RuleWriter animation = file.objects("animations");
    RuleWriter sampler = animation.name().objects("samplers");
    sampler.required().reference("input", "accessors").required().reference("output", "accessors");
    sampler.choice("interpolation", "LINEAR, STEP, CUBICSPLINE");
    RuleWriter channel = animation.objects("channels");
    RuleWriter target = channel.required().count("sampler").required().object("target");
    target.reference("node", "nodes").required().text("path").extension("KHR_animation_pointer").text("pointer");
}

void describeLights(RuleWriter extensions) {
    RuleWriter light = extensions.dispensable().object("KHR_lights_punctual").objects("lights");
    light.choice("type", "point, spot, directional").numbers("color", 3).number("intensity").number("range");
    light.object("spot").number("innerConeAngle").number("outerConeAngle");
}

void describeAvatars(RuleWriter extensions) {
    RuleWriter first = extensions.object("VRM");
    first.objects("materialProperties").text("shader").object("floatProperties").number("_ZWrite");
    first.object("humanoid").objects("humanBones").text("bone").reference("node", "nodes");
    extensions.object("VRMC_vrm").object("humanoid").objects("humanBones", Rule::Kind::Map).reference("node", "nodes");
}

}  // namespace

const Rule& fileSchema() {
    static const Rule schema = [] {
        Rule rule;
        RuleWriter file(rule);
        file.required().object("asset").required().text("version").advisory().text("generator");
        file.texts("extensionsUsed").texts("extensionsRequired");
        describeData(file);
        describeMeshes(file);
        describeMaterials(file);
        describeScenes(file);
        const RuleWriter extensions = file.advisory().object("extensions");
        describeLights(extensions);
        describeAvatars(extensions);
        return rule;
    }();
    return schema;
}

Support supportFor(std::string_view extension) {
    // Images in formats that cannot be decoded earn a warning each, so their extensions need none.
    constexpr std::string_view full[] = {
        "EXT_mesh_gpu_instancing",
        "EXT_meshopt_compression",
        "EXT_texture_avif",
        "EXT_texture_webp",
        "KHR_animation_pointer",
        "KHR_draco_mesh_compression",
        "KHR_lights_punctual",
        "KHR_materials_emissive_strength",
        "KHR_materials_pbrSpecularGlossiness",
        "KHR_materials_transmission",
        "KHR_materials_unlit",
        "KHR_materials_variants",
        "KHR_mesh_quantization",
        "KHR_node_visibility",
        "KHR_texture_basisu",
        "KHR_texture_transform",
        "KHR_xmp_json_ld",
        "VRM",
        "VRMC_materials_hdr_emissiveMultiplier",
        "VRMC_materials_mtoon",
        "VRMC_vrm",
    };
    constexpr std::string_view ignored[] = {
        "KHR_materials_anisotropy",  "KHR_materials_clearcoat",
        "KHR_materials_dispersion",  "KHR_materials_diffuse_transmission",
        "KHR_materials_iridescence", "KHR_materials_ior",
        "KHR_materials_sheen",       "KHR_materials_specular",
        "KHR_materials_volume",      "VRMC_node_constraint",
        "VRMC_springBone",
    };
    if (std::find(std::begin(full), std::end(full), extension) != std::end(full)) return Support::Full;
    if (std::find(std::begin(ignored), std::end(ignored), extension) != std::end(ignored)) return Support::Ignored;
    return Support::Unknown;
}

}  // namespace scrim::model::gltf
