#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "editor/document/document.hpp"
#include "support/box_model.hpp"

namespace scrim::editor {

/// A document, with a small demo of its own and a user's project beside it.
class Desk : public testing::Test {
protected:
    Desk() {
        test::writeBoxes(folder, "data/assets/village.gltf", test::boxYard());
        test::writeBoxes(folder, "data/assets/hero.gltf", test::boxPerson());
        folder.write("data/assets/demo.json", R"({"look": "diorama", "level": [{"model": "village.gltf"}],
            "characters": [{"model": "hero.gltf"}, {"name": "baker", "model": "hero.gltf"}]})");
        test::writeBoxes(folder, "game/art/town.gltf", test::boxYard());
        test::writeBoxes(folder, "game/art/knight.gltf", test::boxPerson());
        folder.write("game/base.json", R"({"characterSilhouette": {"outlineWidth": 3}})");
        folder.write("game/look.json", R"({"base": "base.json", "characterSilhouette": {"fillOpacity": 0.5}})");
        folder.write("game/yard.json", R"({"look": "look.json", "level": [{"model": "art/town.gltf"}],
            "characters": [{"model": "art/knight.gltf", "position": [1, 0, -2]}]})");
        restart();
    }

    std::filesystem::path at(const std::filesystem::path& name) const { return io::normalPath(folder.path() / name); }
    Document::Options options() const { return {at("data"), at("state")}; }
    void restart() {
        document.reset();
        document = std::make_unique<Document>(options());
    }

    void startOpening(std::vector<std::filesystem::path> files) {
        for (std::filesystem::path& file : files) file = at(file);
        document->open(files);
    }
    void open(std::vector<std::filesystem::path> files) {
        startOpening(std::move(files));
        document->finishLoads();
    }
    /// Lets enough time pass for changes on disk to be taken in, and for an autosave.
    void wait() {
        for (int round = 0; round < 4; ++round) {
            document->poll(now += std::chrono::seconds(1));
            document->finishLoads();
        }
    }
    /// As another program does. The date is moved on, since a quick test may fall within one tick of the disk's clock.
    void changeOnDisk(const std::filesystem::path& name, std::string_view text) { touch(folder.write(name, text)); }
    void touch(const std::filesystem::path& file) {
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::hours(++changes));
    }

    void type(std::string_view key, std::string_view text, std::string_view mergeKey = {}) {
        const look::Key found = look::findKey("characterSilhouette." + std::string(key)).value();
        document->editLook(
            "Type", [&](look::Preset& preset) { preset.setText(found, text); }, mergeKey);
    }
    void moveHeroTo(float x, std::string_view mergeKey = {}) {
        document->editStage(
            "Move", [&](stage::Stage& stage) { stage.characters[0].position.x = x; }, mergeKey);
    }

    const LookCharacterSilhouette& silhouette() const { return document->look().characterSilhouette.value(); }
    const stage::Item& hero() const { return document->stage().characters.at(0); }
    float heroHeight() const {
        return document->scene().instanceAtRest({stage::Role::Character, 0}, 0).value().bounds.size().y;
    }
    bool hasProblem(std::string_view code) const {
        const std::vector<Problem>& all = document->problems();
        return std::any_of(all.begin(), all.end(), [&](const Problem& each) { return each.code == code; });
    }
    testing::AssertionResult wasTold(std::string_view words) {
        for (const Notice& notice : document->takeNotices()) told += notice.text + "\n";
        if (told.find(words) != std::string::npos) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "the notices were: " << told;
    }

    test::ScratchFolder folder;
    std::unique_ptr<Document> document;
    Clock::time_point now = Clock::now();
    int changes = 0;
    std::string told;
};

}  // namespace scrim::editor
