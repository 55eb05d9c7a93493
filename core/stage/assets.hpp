// What a stage's items draw, loaded once and shared.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "model/load.hpp"
#include "model/pose.hpp"
#include "model/travel.hpp"
#include "stage/stage.hpp"

namespace scrim::stage {

class Bvh;

/// Items with equal keys share an asset.
struct AssetKey {
    enum class Kind { Model, Sprite, Smoke, BareLight };

    Kind kind = Kind::Model;
    std::filesystem::path file;
    Blend blend = Blend::Cutout;
    bool smooth = false;
    bool lit = false;

    auto operator<=>(const AssetKey&) const = default;  // NOLINT(modernize-use-nullptr): clang 14 misreads it.
};

AssetKey keyOf(const Item& item);

/// A model that never changes, so any thread may use it. A sprite or a puff of smoke is a model too: one two-sided
/// quad from (0, 0) to (1, 1) that faces +Z and shows its whole image. That of a bare light is empty.
class Asset {
public:
    explicit Asset(model::Model model);
    ~Asset();

    const model::Model& model() const { return model_; }
    const model::Pose& restPose() const { return restPose_; }
    /// Its triangles at rest. The first call builds them, which takes a while for a large level.
    const Bvh& bvh() const;
    /// Measured on first use, and valid as long as the asset.
    const model::Travel& travel(int clip) const;

private:
    model::Model model_;
    model::Pose restPose_;
    mutable std::once_flag bvhBuilt_;
    mutable std::unique_ptr<const Bvh> bvh_;
    mutable std::mutex travelsMutex_;
    mutable std::map<int, model::Travel> travels_;
};

/// Cheap to copy.
using Assets = std::map<AssetKey, std::shared_ptr<const Asset>>;

/// Throws scrim::Error or model::Cancelled.
std::shared_ptr<const Asset> loadAsset(const AssetKey& key, const model::LoadOptions& options = {});

/// Each key that the stage uses, once.
std::vector<AssetKey> assetKeys(const Stage& stage);

/// `loaded`, and whatever else the stage uses. Throws scrim::Error with the problems of every file that failed.
Assets loadAssets(const Stage& stage, Assets loaded = {});

}  // namespace scrim::stage
