// Materials, images, and what they mean for the silhouette.
#include "model/loading.hpp"
#include "model/rules.hpp"

namespace scrim::test {
namespace {

using model::Model;
using Pixels = std::vector<std::uint8_t>;

const std::string texturedMaterial = "{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}";

Pixels basePixelsOf(const Model& model) {
    return model.images.at(model.materials.at(0).baseColorTexture.image)->pixels;
}

Model withMaterial(const std::string& material, const std::string& image = pngOf({1, 2, 3, 4})) {
    GltfBuilder file;
    file.texture(image);
    file.triangleOf(material);
    return load(file);
}

TEST(Images, EveryFormatBecomesRgba) {
    const auto pixels = [](const std::string& image) { return basePixelsOf(withMaterial(texturedMaterial, image)); };
    EXPECT_EQ(pixels(pngOfRow(1, 0, 8, "\x40")), (Pixels{64, 64, 64, 255}));
    EXPECT_EQ(pixels(pngOfRow(1, 4, 8, "\x40\x80")), (Pixels{64, 64, 64, 128}));
    EXPECT_EQ(pixels(pngOfRow(1, 0, 16, "\x40\x41")), (Pixels{64, 64, 64, 255}));
    EXPECT_EQ(pixels(pngOfRow(1, 2, 16, "\x10\x11\x20\x21\xf0\xf1")), (Pixels{16, 32, 240, 255}));
    EXPECT_EQ(pixels(webpOf({9, 8, 7, 200})), (Pixels{9, 8, 7, 200}));
    EXPECT_EQ(pixels(jpegOf({128, 128, 128})), (Pixels{128, 128, 128, 255}));
}

TEST(Images, AnEncodedPngDecodesToTheSame) {
    for (const Pixels& pixels : {Pixels{1, 2, 3, 255, 4, 5, 6, 255}, Pixels{1, 2, 3, 255, 4, 5, 6, 7}}) {
        EXPECT_EQ(model::decodeImage(model::encodePng({2, 1, pixels}), "").pixels, pixels);
    }
}

TEST(Images, OneThatCannotBeDecodedGetsAStandInAndAWarning) {
    const std::string png = pngOf({1, 2, 3, 4});
    const std::pair<std::string, const char*> cases[] = {
        {"\xabKTX 20\xbb\r\n\x1a\n", "KTX2"}, {"GIF89a", "not a PNG"}, {png.substr(0, png.size() - 24), "damaged"}};
    for (const auto& [image, cause] : cases) {
        const Model model = withMaterial(
            "{'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0},'normalTexture':{'index':0},"
            "'pbrMetallicRoughness':{'baseColorTexture':{'index':0},'metallicRoughnessTexture':{'index':0}}}",
            image);
        ASSERT_EQ(model.warnings.size(), 1U);
        EXPECT_EQ(model.warnings[0].code, "texture-unreadable");
        EXPECT_TRUE(mentions(model.warnings[0].message, cause));
        EXPECT_EQ(basePixelsOf(model), (Pixels{204, 204, 204, 255}));
        EXPECT_FALSE(model.materials[0].normalTexture);
        EXPECT_EQ(model.materials[0].metallic, 0);
        EXPECT_EQ(model.materials[0].emissive, glm::vec3(0));
    }
}

TEST(Images, APngThatHoldsFarMoreThanItsPixelsIsNotInflated) {
    const std::string padded = pngOfRow(1, 0, 8, std::string(40'000, 'a'));
    EXPECT_EQ(model::decodeImage(padded, "").pixels[0], 'a');

    std::string png = model::encodePng({512, 512, Pixels(512 * 512 * 4)});
    ASSERT_LT(png.size(), padded.size());
    constexpr std::size_t sidesAt = 16;
    png.replace(sidesAt, 8, padded.substr(sidesAt, 8));
    EXPECT_THROW(model::decodeImage(png, ""), Error);
}

TEST(Images, ExtensionsChooseAmongATexturesSources) {
    const auto withTexture = [](const char* texture) {
        GltfBuilder file;
        file.set("extensionsRequired", "['EXT_texture_webp','KHR_texture_basisu']");
        file.add("images", "{'uri':'data:image/png;base64,$'}", {base64(pngOf({1, 1, 1, 255}))});
        file.add("images", "{'uri':'data:image/webp;base64,$'}", {base64(webpOf({2, 2, 2, 255}))});
        file.add("images", "{'bufferView':$}", {file.view("\xabKTX 20\xbb")});
        const std::string webp = webpOf({3, 3, 3, 255});
        file.add("images", "{'bufferView':$}", {file.view(webp.substr(0, 25) + std::string(webp.size() - 25, '\xff'))});
        file.add("textures", texture);
        file.triangleOf(texturedMaterial);
        const Model model = load(file);
        return std::pair<int, int>(basePixelsOf(model)[0], model.warnings.size());
    };
    EXPECT_EQ(withTexture("{'extensions':{'EXT_texture_webp':{'source':1}}}"), std::pair(2, 0));
    EXPECT_EQ(withTexture("{'source':0,'extensions':{'KHR_texture_basisu':{'source':2}}}"), std::pair(1, 0));
    EXPECT_EQ(withTexture("{'extensions':{'KHR_texture_basisu':{'source':2}}}"), std::pair(204, 1));
    EXPECT_EQ(withTexture("{'extensions':{'EXT_texture_webp':{'source':3}}}"), std::pair(204, 1));
    EXPECT_EQ(withTexture("{'source':0,'extensions':{'EXT_texture_webp':{'source':3}}}"), std::pair(1, 0));
}

TEST(Materials, ABlendIsSolidIfNothingThatItsTrianglesUseIsClear) {
    const auto isSolid = [](const std::string& surface, float right, const std::string& image = {}) {
        GltfBuilder file;
        // The left half of the atlas is solid.
        file.texture(image.empty() ? pngOfRow(2, 6, 8, bytesOf<std::uint8_t>({9, 9, 9, 255, 9, 9, 9, 100})) : image);
        file.triangle(fill(",'TEXCOORD_0':$", {file.floats("VEC2", {0, 0, right, 0, 0, 1})}), ",'material':0");
        file.add("materials", "{'alphaMode':'BLEND','pbrMetallicRoughness':{$}}", {surface});
        return load(file).parts.at(0).solidBlend;
    };
    const std::string textured = "'baseColorTexture':{'index':0}";
    EXPECT_TRUE(isSolid("", 1));
    EXPECT_FALSE(isSolid("'baseColorFactor':[1,1,1,0.9]", 1));
    EXPECT_TRUE(isSolid(textured, 0.5f));
    EXPECT_FALSE(isSolid(textured, 0.7f));
    EXPECT_FALSE(isSolid(textured, -0.2f));
    EXPECT_FALSE(isSolid(textured, 0.5f, "not an image"));
}

TEST(Images, ModelsThatHoldTheSameOneShareItUntilTheLastHasGone) {
    const auto piece = [](std::uint8_t red) {
        GltfBuilder file;
        file.triangleOf(fill("{'emissiveTexture':{'index':$}}", {file.texture(pngOf({red, 2, 3, 4}))}));
        return load(file).images.at(0);
    };
    model::SharedImage first = piece(1);
    EXPECT_EQ(piece(1), first);
    EXPECT_EQ(piece(9)->pixels[0], 9);
    const std::weak_ptr<const model::Image> watched = first;
    first.reset();
    EXPECT_TRUE(watched.expired());
    EXPECT_EQ(piece(1)->pixels[0], 1);
}

TEST(Images, ThoseThatShareTheirBytesAreOne) {
    GltfBuilder file;
    const int view = file.view(pngOf({1, 2, 3, 4}));
    for (int index = 0; index < 3; ++index) {
        file.add("textures", "{'source':$}", {file.add("images", "{'bufferView':$}", {view})});
        file.triangleOf(fill("{'emissiveTexture':{'index':$}}", {index}));
    }
    const Model model = load(file);
    EXPECT_EQ(model.images.size(), 1U);
    EXPECT_EQ(model.materials.at(2).emissiveTexture.image, 0);
}

TEST(Materials, UvSetsAndTransforms) {
    GltfBuilder file;
    file.texture(pngOf({1, 2, 3, 4}));
    file.add("materials",
             "{'emissiveTexture':{'index':0},'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'texCoord':1,'"
             "extensions':"
             "{'KHR_texture_transform':{'texCoord':5,'offset':[10,20],'rotation':1.5707963,'scale':[2,3]}}}}}");
    file.triangle(fill(",'TEXCOORD_0':$,'TEXCOORD_5':$",
                       {file.floats("VEC2", std::vector<float>(6, 7)), file.floats("VEC2", std::vector<float>(6, 1))}),
                  ",'material':0");
    const Model model = load(file);
    const auto sampledAt = [&](const model::Texture& texture) {
        return glm::vec3(texture.transform * glm::vec3(firstPrimitive(model).uvs.at(texture.uvSet)[0], 1), 0);
    };
    EXPECT_TRUE(isNear(sampledAt(model.materials[0].baseColorTexture), {13, 18, 0}));
    EXPECT_TRUE(isNear(sampledAt(model.materials[0].emissiveTexture), {7, 7, 0}));
}

TEST(Materials, Samplers) {
    GltfBuilder file;
    file.add("samplers", "{'magFilter':9728,'minFilter':9729,'wrapS':33071,'wrapT':33648}");
    file.add("textures", "{'sampler':0,'source':$}",
             {file.add("images", "{'bufferView':$}", {file.view(pngOf({1, 2, 3, 4}))})});
    file.triangleOf(texturedMaterial);
    using namespace model;
    EXPECT_EQ(load(file).materials[0].baseColorTexture.sampler,
              (Sampler{Wrap::ClampToEdge, Wrap::MirroredRepeat, Filter::Nearest, Filter::Linear, Mipmaps::None}));
}

TEST(Materials, EmissiveStrengthAndUnlit) {
    const auto with = [](const char* extension) {
        return withMaterial(fill("{'emissiveFactor':[1,0.5,0],'extensions':{$}}", {extension})).materials.at(0);
    };
    EXPECT_EQ(with("'KHR_materials_emissive_strength':{'emissiveStrength':8}").emissive, glm::vec3(8, 4, 0));
    EXPECT_TRUE(with("'KHR_materials_unlit':{}").unlit);
}

TEST(Materials, GlassIsClearButOpaqueToTheRulesAndMetalIsNeverClear) {
    const auto with = [](int metallic) {
        return withMaterial(
            fill("{'pbrMetallicRoughness':{'metallicFactor':$},"
                 "'extensions':{'KHR_materials_transmission':{'transmissionFactor':1}}}",
                 {metallic}));
    };
    const Model glass = with(0);
    EXPECT_TRUE(glass.materials[0].transmissive);
    EXPECT_EQ(glass.materials[0].baseColor.a, 0.25f);
    const model::PartRules rules = rulesOf(glass, glass.parts[0]);
    EXPECT_TRUE(rules.writesDepth);
    EXPECT_EQ(rules.role, model::MaskRole::Twin);
    EXPECT_EQ(rules.alphaCutoff, 0);
    EXPECT_FALSE(with(1).materials[0].transmissive);
}

TEST(Materials, SpecularGlossinessBecomesMetallicRoughness) {
    const auto with = [](const char* members) {
        return withMaterial(fill("{'extensions':{'KHR_materials_pbrSpecularGlossiness':{$}}}", {members}),
                            pngOf({255, 188, 0, 51}));
    };
    const model::Material paint =
        with("'diffuseFactor':[1,0,0,1],'specularFactor':[0,0,0],'glossinessFactor':0.25").materials[0];
    EXPECT_EQ(paint.baseColor, glm::vec4(1, 0, 0, 1));
    EXPECT_EQ(paint.metallic, 0);
    EXPECT_EQ(paint.roughness, 0.75f);

    const Model gold = with("'diffuseFactor':[0,0,0,1],'specularGlossinessTexture':{'index':0}");
    EXPECT_EQ(basePixelsOf(gold), (Pixels{255, 188, 0, 255}));
    const Pixels& surface = gold.images.at(gold.materials[0].metallicRoughnessTexture.image)->pixels;
    EXPECT_EQ(surface[1], 204);
    EXPECT_EQ(surface[2], 255);
}

TEST(Rules, FollowTheAlphaModeAndDepthWrite) {
    using model::MaskRole;
    const struct {
        const char* material;
        bool hides;
        MaskRole role;
        float cutoff;
    } cases[] = {
        {"{}", true, MaskRole::Twin, 0},
        {"{'alphaMode':'MASK','alphaCutoff':0.25}", true, MaskRole::Twin, 0.25f},
        {"{'alphaMode':'BLEND'}", false, MaskRole::Twin, 0.5f},
        {"{'alphaMode':'BLEND','extras':{'depthWrite':1}}", true, MaskRole::TwinAndCover, 0.5f},
        {"{'pbrMetallicRoughness':{'baseColorFactor':[1,1,1,0.4]}}", true, MaskRole::Twin, 0},
        {"{'pbrMetallicRoughness':{'baseColorFactor':[1,1,1,0.4]},'alphaMode':'BLEND'}", false, MaskRole::Nothing, 0},
        {"{'pbrMetallicRoughness':{'baseColorFactor':[1,1,1,0.4]},'alphaMode':'MASK'}", false, MaskRole::Nothing, 0.5f},
        {"{'extras':{'depthWrite':false}}", false, MaskRole::Nothing, 0},
        {"{'extras':{'invertedHull':true}}", true, MaskRole::Cover, 0}};
    for (const auto& expected : cases) {
        SCOPED_TRACE(expected.material);
        const Model model = withMaterial(expected.material);
        const model::PartRules rules = rulesOf(model, model.parts[0]);
        EXPECT_EQ(rules.writesDepth, expected.hides);
        EXPECT_EQ(rules.role, expected.role);
        EXPECT_EQ(rules.alphaCutoff, expected.cutoff);
        EXPECT_EQ(rules.whyNoDepth.empty(), expected.hides);
        EXPECT_EQ(rules.whyNoTwin.empty(), rules.takesTwin());
        EXPECT_EQ(rulesOf(model, model.parts[0], false).role, MaskRole::Nothing);
    }
}

TEST(Rules, ADarkInsideOutShellIsAnOutlineButARoomIsNot) {
    const auto shellIsHull = [](const char* scale, bool insideOut) {
        GltfBuilder file;
        file.add("materials", "{'pbrMetallicRoughness':{'baseColorFactor':[0,0,0,1]}}");
        const int corners = file.floats("VEC3", {1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1});
        const int outwards = file.shorts("SCALAR", {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2});
        const int inwards = file.shorts("SCALAR", {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3});
        file.shape(fill("{'attributes':{'POSITION':$},'indices':$}", {corners, outwards}));
        file.shape(
            fill("{'attributes':{'POSITION':$},'indices':$,'material':0}", {corners, insideOut ? inwards : outwards}),
            fill(",'scale':[$,$,$]", {scale, scale, scale}));
        return load(file).parts.at(1).invertedHull;
    };
    EXPECT_TRUE(shellIsHull("1.05", true));
    EXPECT_FALSE(shellIsHull("1.05", false));
    EXPECT_FALSE(shellIsHull("5", true));
}

}  // namespace
}  // namespace scrim::test
