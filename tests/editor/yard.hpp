#pragma once

#include <gtest/gtest.h>

#include "driver.hpp"
#include "support/box_model.hpp"
#include "support/text.hpp"

namespace scrim::test {

/// A stage of boxes, which draws quickly. The hero stands wholly behind a wall, in the middle of the picture, under a
/// look with a flat magenta fill and no grade. The guard stands behind it too, 2 m to the right.
class Yard : public testing::Test {
protected:
    Yard() {
        writeBoxes(folder, "level.gltf", boxYard());
        writeBoxes(folder, "person.gltf", {boxPerson().boxes, {}});
        folder.write("look.json", R"({"characterSilhouette": {"fillColor": "#ff00ff"}})");
        folder.write("yard.json", R"({"look": "look.json", "level": [{"model": "level.gltf"}],
            "characters": [{"name": "hero", "model": "person.gltf", "position": [0, 0, -2]},
                           {"name": "guard", "model": "person.gltf", "position": [2, 0, -2]}],
            "camera": {"projection": "orthographic", "height": 4, "position": [0, 1, 10], "target": [0, 1, 0]}})");
        folder.write(".state/editor.json", R"({"quality": "minimum", "bottomPanel": "Problems"})");
    }

    EditorDriver& start(const std::vector<std::filesystem::path>& files = {"yard.json"}) {
        editor_.reset();
        return editor_.emplace(folder, EditorDriver::Options{files});
    }

    ScratchFolder folder;

private:
    std::optional<EditorDriver> editor_;
};

}  // namespace scrim::test
