#pragma once

#include <filesystem>
#include <scrim/look.hpp>
#include <vector>

namespace sample {

/// The game's presets, loaded in each of the three ways: through its own archive, from memory and from disk.
class Looks {
public:
    explicit Looks(scrim::Log log);

    /// Switches to a preset on disk, and takes it on again whenever it is exported over.
    void follow(const std::filesystem::path& file);
    /// Glides to the next preset.
    void next();
    void update(float seconds);

    const scrim::Look& current() const { return progress_ < 1 ? between_ : presets_[index_].look(); }
    /// What the x-ray draws over the current look.
    const scrim::Look& xray() const { return xray_; }

private:
    scrim::Log log_;
    scrim::Look xray_;
    std::vector<scrim::LiveLook> presets_;
    std::size_t index_ = 0;
    float secondsSinceReload_ = 0;

    scrim::Look previous_;
    scrim::Look between_;
    float progress_ = 1;  ///< 0..1, from the previous look to the chosen one.
};

}  // namespace sample
