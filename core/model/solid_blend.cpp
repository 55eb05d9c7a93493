#include "model/solid_blend.hpp"

#include <algorithm>
#include <map>

namespace scrim::model {
namespace {

/// Lossy formats and painting tools leave alpha a little short of full.
constexpr float solidAlpha = 0.98f;

/// Where an image can be seen through, on a coarse grid.
class ClearCells {
public:
    explicit ClearCells(const Image& image)
        : grid_(glm::min(glm::ivec2(image.width, image.height), 128)), sums_(place(grid_) + 1) {
        for (std::size_t texel = 0; texel < image.pixels.size() / 4; ++texel) {
            if (static_cast<float>(image.pixels[texel * 4 + 3]) >= solidAlpha * 255) continue;
            const glm::ivec2 at(texel % image.width, texel / image.width);
            sums_[place(at * grid_ / glm::ivec2(image.width, image.height) + 1)] = 1;
        }
        for (int y = 1; y <= grid_.y; ++y) {
            for (int x = 1; x <= grid_.x; ++x) sum({x, y}) += sum({x - 1, y}) + sum({x, y - 1}) - sum({x - 1, y - 1});
        }
    }

    /// Whether any lies in a box of UVs. One that leaves the image is taken to cover it from side to side.
    bool anyWithin(const Bounds& uvs) {
        glm::ivec2 low(0);
        glm::ivec2 high = grid_;
        for (int axis = 0; axis < 2; ++axis) {
            if (!(uvs.min[axis] >= 0 && uvs.max[axis] <= 1)) continue;
            const auto cells = static_cast<float>(grid_[axis]);
            low[axis] = std::min(static_cast<int>(uvs.min[axis] * cells), grid_[axis] - 1);
            high[axis] = std::max(static_cast<int>(std::ceil(uvs.max[axis] * cells)), low[axis] + 1);
        }
        return sum(high) - sum({low.x, high.y}) - sum({high.x, low.y}) + sum(low) > 0;
    }

private:
    std::size_t place(glm::ivec2 corner) const { return corner.y * (grid_.x + 1) + corner.x; }
    int& sum(glm::ivec2 corner) { return sums_[place(corner)]; }

    glm::ivec2 grid_;
    std::vector<int> sums_;  ///< Of the cells above and left of each corner.
};

bool isSolid(const Model& model, const Primitive& primitive, std::map<int, ClearCells>& cellsByImage) {
    const Material& material = model.materials[primitive.material];
    const Texture& texture = material.baseColorTexture;
    const auto clear = [](const glm::vec4& color) { return color.a < solidAlpha; };
    if (clear(material.baseColor) || std::any_of(primitive.colors.begin(), primitive.colors.end(), clear)) return false;
    if (!texture) return true;
    if (texture.standIn) return false;

    ClearCells& cells = cellsByImage.try_emplace(texture.image, *model.images[texture.image]).first->second;
    for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
        Bounds uvs;
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            const glm::vec2 uv = primitive.uvs[texture.uvSet][primitive.indices[corner]];
            uvs.add(glm::vec3(texture.transform * glm::vec3(uv, 1), 0));
        }
        if (cells.anyWithin(uvs)) return false;
    }
    return true;
}

}  // namespace

std::vector<int> findSolidBlends(const Model& model) {
    std::map<int, ClearCells> cellsByImage;
    std::map<const Primitive*, bool> verdicts;
    std::vector<int> parts;
    for (int index = 0; index < static_cast<int>(model.parts.size()); ++index) {
        const Primitive& primitive = model.primitiveOf(model.parts[index]);
        const Material& material = model.materialOf(model.parts[index]);
        if (material.alphaMode != AlphaMode::Blend || primitive.topology != Topology::Triangles) continue;
        const auto [verdict, fresh] = verdicts.try_emplace(&primitive);
        if (fresh) verdict->second = isSolid(model, primitive, cellsByImage);
        if (verdict->second) parts.push_back(index);
    }
    return parts;
}

}  // namespace scrim::model
