#include "model/samples.hpp"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>
#include <stb_image_write.h>
#include <webp/encode.h>

namespace scrim::test {
namespace {

const std::vector<float> squareCorners = {0, 0, 0, 2, 0, 0, 2, 3, 0, 0, 3, 0};
const std::vector<unsigned> squareIndices = {0, 1, 2, 0, 2, 3};

std::string bigEndian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string pngChunk(const std::string& type, const std::string& data) {
    std::uint32_t check = ~0U;
    for (const char byte : type + data) {
        check ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit) check = check >> 1 ^ (check & 1) * 0xedb88320;
    }
    return bigEndian(data.size()) + type + data + bigEndian(~check);
}

/// A zlib stream of one uncompressed block.
std::string storedStream(const std::string& data) {
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const char byte : data) {
        low = (low + static_cast<std::uint8_t>(byte)) % 65521;
        high = (high + low) % 65521;
    }
    const auto size = static_cast<std::uint16_t>(data.size());
    return "\x78\x01\x01" + bytesOf<std::uint16_t>({size, static_cast<std::uint16_t>(~size)}) + data +
           bigEndian(high << 16 | low);
}

/// Returns the accessor. Buffer 1 is the placeholder that the view would be in, were it not compressed.
int addMeshopt(GltfBuilder& file, const std::vector<unsigned char>& stream, int count, int stride, const char* coding,
               const char* shape) {
    const int view =
        file.add("bufferViews",
                 "{'buffer':1,'byteLength':$,'byteStride':$,'extensions':{'EXT_meshopt_compression':"
                 "{'buffer':0,'byteOffset':$,'byteLength':$,'count':$,'byteStride':$,$}}}",
                 {count * stride, stride, file.store(bytesOf(stream)), stream.size(), count, stride, coding});
    return file.add("accessors", "{'bufferView':$,'count':$,$}", {view, count, shape});
}

std::vector<unsigned char> vertexStream(const void* vertices, int count, int stride) {
    std::vector<unsigned char> stream(meshopt_encodeVertexBufferBound(count, stride));
    stream.resize(meshopt_encodeVertexBuffer(stream.data(), stream.size(), vertices, count, stride));
    return stream;
}

GltfBuilder texturedShapes() {
    GltfBuilder file;
    file.add("samplers", "{'magFilter':9728,'minFilter':9984,'wrapS':33071,'wrapT':33648}");
    file.texture(pngOf({200, 100, 50, 128}));
    file.texture(jpegOf({10, 200, 30}));
    file.add("images", "{'uri':'data:image/webp;base64,$'}", {base64(webpOf({1, 2, 3, 255}))});
    file.add("images", "{'name':'lost','uri':'lost%20file.png'}");
    file.add("textures", "{'sampler':0,'source':3,'extensions':{'EXT_texture_webp':{'source':2}}}");
    file.add("textures", "{'source':3}");
    file.triangleOf(
        "{'name':'Outline','alphaMode':'MASK','alphaCutoff':0.3,'emissiveFactor':[1,1,0],'emissiveTexture':{'index':3},"
        "'normalTexture':{'index':2,'scale':2,'texCoord':1},'occlusionTexture':{'index':1,'strength':0.5},"
        "'pbrMetallicRoughness':{'baseColorFactor':[1,1,1,1],'metallicFactor':0.5,'baseColorTexture':{'index':0,"
        "'extensions':{'KHR_texture_transform':{'offset':[1,0],'scale':[2,2],'rotation':1,'texCoord':0}}}},"
        "'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':4}}}");
    file.triangleOf(
        "{'alphaMode':'BLEND','extras':{'depthWrite':true},'extensions':{'KHR_materials_pbrSpecularGlossiness':"
        "{'diffuseFactor':[1,1,1,1],'specularFactor':[1,1,1],'glossinessFactor':0.5,'diffuseTexture':{'index':0},"
        "'specularGlossinessTexture':{'index':1}}}}");
    file.triangleOf("{'doubleSided':true,'extensions':{'KHR_materials_unlit':{}}}");
    file.triangleOf("{'extensions':{'KHR_materials_transmission':{'transmissionFactor':1}}}");
    return file;
}

GltfBuilder furnishedScene() {
    GltfBuilder file;
    file.triangle(fill(",'NORMAL':$,'TANGENT':$,'COLOR_0':$",
                       {file.floats("VEC3", {0, 0, 1, 0, 0, 0, 0, 0, 2}),
                        file.floats("VEC4", {1, 0, 0, 1, 1, 0, 0, -1, 0, 0, 0, 1}),
                        file.shorts("VEC3", {0, 1, 2, 3, 4, 5, 6, 7, 65535}, ",'normalized':true")}),
                  fill(",'mode':5,'indices':$", {file.shorts("SCALAR", {0, 1, 2, 0})}),
                  fill(",'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':$,'ROTATION':$}}}",
                       {file.floats("VEC3", {0, 0, 0, 5, 0, 0}), file.floats("VEC4", {0, 0, 0, 1, 0, 1, 0, 0})}));
    file.triangle({}, ",'mode':2", ",'name':'loop','matrix':[1,0,0,0,0,-2,0,0,0,0,1,0,3,0,0,1]");
    file.add("nodes", "{'children':[0,1],'camera':0,'rotation':[0,0,0,1],'scale':[1,2,3],'translation':[1,0,0]}");
    file.add("nodes", "{'camera':1,'extensions':{'KHR_node_visibility':{'visible':true}}}");
    file.add("cameras", "{'type':'perspective','perspective':{'yfov':1,'znear':0.1,'zfar':10}}");
    file.add("cameras", "{'type':'orthographic','orthographic':{'xmag':1,'ymag':1,'znear':0,'zfar':10}}");
    file.animate(2, "scale", "CUBICSPLINE", {0, 1}, "VEC3", std::vector<float>(18, 1));
    file.animate(1, "rotation", "STEP", {0, 1}, "VEC4", {0, 0, 0, 1, 1, 0, 0, 0});
    file.animatePointer("/nodes/1/extensions/KHR_node_visibility/visible", {0, 1}, file.shorts("SCALAR", {1, 0}));
    file.set("scenes", "[{'nodes':[3]},{'nodes':[2,3]}]");
    file.set("scene", "1");
    return file;
}

}  // namespace

std::string pngOfRow(int width, int colorType, int depth, const std::string& row, int claimedHeight) {
    const std::string format = {static_cast<char>(depth), static_cast<char>(colorType), 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", bigEndian(width) + bigEndian(claimedHeight) + format) +
           pngChunk("IDAT", storedStream('\0' + row)) + pngChunk("IEND", {});
}

std::string pngOf(const std::vector<std::uint8_t>& rgba) {
    return pngOfRow(1, 6, 8, bytesOf(rgba));
}

std::string webpOf(const std::vector<std::uint8_t>& rgba) {
    std::uint8_t* encoded = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(rgba.data(), 1, 1, 4, &encoded);
    std::string file(encoded, encoded + size);
    WebPFree(encoded);
    return file;
}

std::string jpegOf(const std::vector<std::uint8_t>& rgb) {
    std::string file;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    stbi_write_jpg_to_func(append, &file, 1, 1, 3, rgb.data(), 100);
    return file;
}

GltfBuilder dracoSquare() {
    draco::TriangleSoupMeshBuilder soup;
    soup.Start(2);
    const int positions = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    const int normals = soup.AddAttribute(draco::GeometryAttribute::NORMAL, 3, draco::DT_FLOAT32);
    const float front[] = {0, 0, 1};
    for (unsigned face = 0; face < 2; ++face) {
        const auto corner = [&](unsigned at) { return &squareCorners[squareIndices[face * 3 + at] * 3]; };
        soup.SetAttributeValuesForFace(positions, draco::FaceIndex(face), corner(0), corner(1), corner(2));
        soup.SetAttributeValuesForFace(normals, draco::FaceIndex(face), front, front, front);
    }
    draco::Encoder encoder;
    encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
    encoder.SetAttributeQuantization(draco::GeometryAttribute::NORMAL, 10);
    draco::EncoderBuffer stream;
    encoder.EncodeMeshToBuffer(*soup.Finalize(), &stream);

    GltfBuilder file;
    file.set("extensionsRequired", "['KHR_draco_mesh_compression']");
    file.add("accessors", "{'componentType':5126,'type':'VEC3','count':4}");
    file.add("accessors", "{'componentType':5126,'type':'VEC3','count':4}");
    file.add("accessors", "{'componentType':5123,'type':'SCALAR','count':6}");
    file.shape(
        fill("{'attributes':{'POSITION':0,'NORMAL':1},'indices':2,'extensions':{'KHR_draco_mesh_compression':"
             "{'bufferView':$,'attributes':{'POSITION':$,'NORMAL':$}}}}",
             {file.view({stream.data(), stream.size()}), positions, normals}));
    return file;
}

GltfBuilder meshoptSquare() {
    GltfBuilder file;
    file.set("extensionsRequired", "['EXT_meshopt_compression','KHR_mesh_quantization']");
    file.add("buffers", "{'byteLength':1024}");
    std::uint32_t filtered[12];

    meshopt_encodeFilterExp(filtered, 4, 12, 16, squareCorners.data());
    const int positions =
        addMeshopt(file, vertexStream(filtered, 4, 12), 4, 12, "'mode':'ATTRIBUTES','filter':'EXPONENTIAL'",
                   "'componentType':5126,'type':'VEC3'");
    const float fronts[] = {0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0};
    meshopt_encodeFilterOct(filtered, 4, 4, 8, fronts);
    const int normals =
        addMeshopt(file, vertexStream(filtered, 4, 4), 4, 4, "'mode':'ATTRIBUTES','filter':'OCTAHEDRAL'",
                   "'componentType':5120,'normalized':true,'type':'VEC3'");
    std::vector<unsigned char> stream(meshopt_encodeIndexBufferBound(6, 4));
    stream.resize(meshopt_encodeIndexBuffer(stream.data(), stream.size(), squareIndices.data(), 6));
    const int indices = addMeshopt(file, stream, 6, 4, "'mode':'TRIANGLES'", "'componentType':5125,'type':'SCALAR'");
    file.shape(fill("{'attributes':{'POSITION':$,'NORMAL':$},'indices':$}", {positions, normals, indices}));

    const float turns[] = {0, 0, 0, 1, 0, 0, 0.70710678f, 0.70710678f};
    meshopt_encodeFilterQuat(filtered, 2, 8, 16, turns);
    const int rotations =
        addMeshopt(file, vertexStream(filtered, 2, 8), 2, 8, "'mode':'ATTRIBUTES','filter':'QUATERNION'",
                   "'componentType':5122,'normalized':true,'type':'VEC4'");
    file.add("animations",
             "{'samplers':[{'input':$,'output':$}],'channels':[{'sampler':0,'target':{'node':0,'path':'rotation'}}]}",
             {file.floats("SCALAR", {0, 1}), rotations});
    return file;
}

GltfBuilder riggedTriangle() {
    GltfBuilder file;
    const int target = file.add("accessors",
                                "{'componentType':5126,'type':'VEC3','count':3,'sparse':{'count':1,"
                                "'indices':{'bufferView':$,'componentType':5123},'values':{'bufferView':$}}}",
                                {file.view(bytesOf<std::uint16_t>({0})), file.view(bytesOf<float>({0, 0, 4}))});
    // A skinned mesh's own node does not move it.
    file.triangle(fill(",'JOINTS_0':$,'WEIGHTS_0':$", {file.shorts("VEC4", {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}),
                                                       file.floats("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})}),
                  fill(",'targets':[{'POSITION':$}]", {target}), ",'skin':0,'weights':[0],'translation':[9,9,9]");
    file.add("nodes", "{'name':'head','translation':[0,1,0]}");
    file.add("nodes", "{'name':'hips','children':[1]}");
    file.add("skins", "{'joints':[2,1],'inverseBindMatrices':$}",
             {file.floats("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,  //
                                   1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1})});
    file.animate(1, "translation", "LINEAR", {0, 1}, "VEC3", {0, 1, 0, 0, 3, 0});
    file.animate(0, "weights", "LINEAR", {0, 1}, "SCALAR", {0, 1});
    return file;
}

GltfBuilder avatar(int version) {
    // VRM 0.x faces -Z, with its left hand towards -X.
    const int facing = version == 0 ? -1 : 1;
    GltfBuilder file;
    file.add("materials", "{'alphaMode':'BLEND','extensions':{'KHR_materials_unlit':{}$}}",
             {version == 0 ? "" : ",'VRMC_materials_mtoon':{'transparentWithZWrite':true}"});
    file.triangle({}, ",'material':0", fill(",'translation':[0,0,$]", {facing}));
    std::string bones;
    const auto addBone = [&](const std::string& name, const std::string& more) {
        const int node = file.add("nodes", "{'name':'$',$}", {name, more});
        bones +=
            fill(version == 0 ? "${'bone':'$','node':$}" : "$'$':{'node':$}", {bones.empty() ? "" : ",", name, node});
        return node;
    };
    for (const std::string side : {"left", "right"}) {
        const int outwards = side == "left" ? facing : -facing;
        const int elbow = addBone(side + "LowerArm", fill("'translation':[$,0,0]", {outwards}));
        addBone(side + "UpperArm", fill("'translation':[$,4,0],'children':[$]", {outwards, elbow}));
        const int knee = addBone(side + "LowerLeg", "'translation':[0,-1,0]");
        addBone(side + "UpperLeg", fill("'translation':[$,2,0],'children':[$]", {outwards, knee}));
    }
    file.set("extensions",
             version == 0 ? "{'VRM':{'humanoid':{'humanBones':[$]},"
                            "'materialProperties':[{'shader':'VRM/MToon','floatProperties':{'_ZWrite':1}}]}}"
                          : "{'VRMC_vrm':{'humanoid':{'humanBones':{$}}}}",
             {bones});
    return file;
}

GltfBuilder litTriangle() {
    GltfBuilder file;
    file.triangle();
    file.set("extensions",
             "{'KHR_lights_punctual':{'lights':[{'type':'spot','color':[1,0.5,0],'intensity':900,'range':4,"
             "'spot':{'innerConeAngle':0.2,'outerConeAngle':0.5}}]}}");
    file.add("nodes", "{'name':'Torch','translation':[0,2,0],'extensions':{'KHR_lights_punctual':{'light':0}}}");
    file.animatePointer("/extensions/KHR_lights_punctual/lights/0/intensity", {0, 1}, file.floats("SCALAR", {900, 0}));
    return file;
}

std::vector<std::string> sampleModels() {
    return {dracoSquare().glb(),    meshoptSquare().glb(),   riggedTriangle().glb(),
            avatar(0).glb(),        avatar(1).glb(),         texturedShapes().glb(),
            furnishedScene().glb(), riggedTriangle().gltf(), litTriangle().glb()};
}

}  // namespace scrim::test
