#include <cmath>
#include <cstring>
#include <map>

#include "logged.hpp"
#include "support/scratch_folder.hpp"

namespace scrim::test {
namespace {

class CLooks : public Logged {
protected:
    std::string text(const char* path) {
        char held[256] = "";
        EXPECT_OK(scrim_look_get_text(look, path, held, sizeof held, nullptr)) << last;
        return held;
    }
    static std::string exported(ScrimLook source) {
        std::size_t length = 0;
        EXPECT_OK(scrim_look_export(source, nullptr, 0, &length));
        std::string json(length, '?');
        EXPECT_OK(scrim_look_export(source, json.data(), length + 1, nullptr));
        return json;
    }
    ScrimResult loadText(const std::string& json, const ScrimLookOptions* options = nullptr) {
        EXPECT_OK(scrim_look_destroy(look));
        return scrim_look_load_from_memory(json.data(), json.size(), "looks/mine.json", options, &look);
    }
};

TEST_F(CLooks, EveryFieldIsSetAndReadByItsPathAndSurvivesAnExport) {
    std::map<std::string, std::string> expected;
    for (std::uint32_t index = 0; const ScrimField* field = scrim_field(index); ++index) {
        std::vector<std::string> paths{field->path};
        if (field->per_group) paths.push_back("characterSilhouette.groups.enemy" + paths[0].substr(paths[0].find('.')));
        for (const std::string& owned : paths) {
            const char* path = owned.c_str();
            SCOPED_TRACE(path);
            double number = NAN;
            std::uint32_t word = 0;
            if (field->kind == SCRIM_FIELD_SWITCH) {
                EXPECT_OK(scrim_look_set_switch(look, path, 2));
                EXPECT_OK(scrim_look_get_switch(look, path, &word));
                EXPECT_EQ(word, 1U);
            } else if (field->kind == SCRIM_FIELD_COLOR) {
                EXPECT_OK(scrim_look_set_color(look, path, 0x12ab56));
                EXPECT_OK(scrim_look_get_color(look, path, &word));
                EXPECT_EQ(word, 0x12ab56U);
                EXPECT_EQ(text(path), "#12ab56");
            } else if (field->kind == SCRIM_FIELD_CHOICE) {
                EXPECT_OK(scrim_look_set_text(look, path, field->choices[1]));
                EXPECT_EQ(text(path), field->choices[1]);
            } else {
                EXPECT_OK(scrim_look_set_number(look, path, field->min));
                EXPECT_REFUSED(scrim_look_set_number(look, path, field->max * 2 + 1), SCRIM_ERROR_FAILED,
                               "out-of-range");
                EXPECT_OK(scrim_look_get_number(look, path, &number));
                EXPECT_EQ(static_cast<float>(number), field->min);
            }
            expected[path] = text(path);
        }
    }
    EXPECT_GT(expected.size(), 70U);
    EXPECT_OK(loadText(exported(look)));
    for (const auto& [path, value] : expected) EXPECT_EQ(text(path.c_str()), value) << path;
}

TEST_F(CLooks, ABadValueGetsAFilesProblemAndChangesNothing) {
    const std::string before = exported(look);
    double number = 0;
    EXPECT_REFUSED(scrim_look_set_number(look, "bloom.intensty", 1), SCRIM_ERROR_FAILED, "unknown-key");
    EXPECT_NE(last.find("\"bloom.intensity\""), std::string::npos);
    EXPECT_REFUSED(scrim_look_set_number(look, "", 1), SCRIM_ERROR_FAILED, "unknown-key");
    EXPECT_EQ(scrim_look_set_number(look, "bloom.intensity", NAN), SCRIM_ERROR_FAILED);
    EXPECT_NE(codes(), "");
    EXPECT_REFUSED(scrim_look_set_number(look, "characterSilhouette.outlineWidth", 1.5), SCRIM_ERROR_FAILED,
                   "not-whole");
    EXPECT_REFUSED(scrim_look_set_text(look, "toneMapping", "film"), SCRIM_ERROR_FAILED, "invalid-choice");
    EXPECT_REFUSED(scrim_look_set_color(look, "fog.color", 0xff00ff00), SCRIM_ERROR_ARGUMENT, "bad-argument");
    EXPECT_REFUSED(scrim_look_get_number(look, "fog.color", &number), SCRIM_ERROR_FAILED, "wrong-type");
    EXPECT_REFUSED(scrim_look_set_text(look, "characterSilhouette.groups.enemy.fillColour", "true"), SCRIM_ERROR_FAILED,
                   "unknown-key");
    EXPECT_REFUSED(scrim_look_set_text(look, "characterSilhouette.groups.enemy.characters", "all"), SCRIM_ERROR_FAILED,
                   "not-per-group");
    EXPECT_REFUSED(scrim_look_set_switch(look, "characterSilhouette.groups. ", 1), SCRIM_ERROR_FAILED, "invalid-group");
    EXPECT_EQ(exported(look), before);
}

TEST_F(CLooks, SectionsAndGroupsAreSwitches) {
    EXPECT_EQ(text("bloom"), "false");
    EXPECT_OK(scrim_look_set_text(look, "bloom.radius", "0.55"));
    EXPECT_EQ(text("bloom") + text("bloom.radius"), "true0.55");
    EXPECT_OK(scrim_look_set_switch(look, "bloom", 0));
    EXPECT_EQ(text("bloom") + text("bloom.radius"), "false0.6");

    EXPECT_OK(scrim_look_set_text(look, "characterSilhouette.groups.team.red.fillColor", "red"));
    EXPECT_OK(scrim_look_set_number(look, "characterSilhouette.groups.team.red.presence", 0.5));
    EXPECT_OK(scrim_look_set_switch(look, "characterSilhouette.groups.spy", 0));
    EXPECT_EQ(text("characterSilhouette.groups.Team.Red"), "true");
    EXPECT_EQ(text("characterSilhouette.groups.team.red.presence"), "0.5");
    EXPECT_EQ(text("characterSilhouette.groups.team.red.outlineColor"), "#00ff00");
    EXPECT_EQ(text("characterSilhouette.fillColor"), "#ff00ff");
    EXPECT_NE(exported(look).find("\"spy\": false"), std::string::npos);

    std::uint32_t count = 0;
    char name[4];
    EXPECT_OK(scrim_look_remove_group(look, "team.red"));
    EXPECT_OK(scrim_look_group_count(look, &count));
    EXPECT_OK(scrim_look_group_name(look, 0, name, sizeof name, nullptr));
    EXPECT_EQ(count, 1U);
    EXPECT_STREQ(name, "spy");
    EXPECT_REFUSED(scrim_look_group_name(look, 1, name, sizeof name, nullptr), SCRIM_ERROR_ARGUMENT, "bad-argument");
    for (int group = 1; group < 63; ++group)
        EXPECT_OK(scrim_look_set_switch(look, ("characterSilhouette.groups." + std::to_string(group)).c_str(), 1));
    EXPECT_REFUSED(scrim_look_set_switch(look, "characterSilhouette.groups.last", 1), SCRIM_ERROR_FAILED,
                   "too-many-groups");
}

TEST_F(CLooks, AnErrorGivesNoLookInDevelopmentAndNoSilhouetteDeployed) {
    const std::string json = R"({"name": "Mine", "characterSilhouette": {"fillOpacity": 55}})";
    EXPECT_REFUSED(loadText(json), SCRIM_ERROR_FAILED, "out-of-range");
    EXPECT_TRUE(last.starts_with("looks/mine.json:1:42: error: characterSilhouette.fillOpacity: 55")) << last;
    EXPECT_EQ(look, nullptr);

    auto options = started(scrim_look_options_init);
    options.mode = SCRIM_MODE_DEPLOYED;
    EXPECT_REFUSED(loadText(json, &options), SCRIM_OK, "out-of-range");
    EXPECT_EQ(text("name") + text("characterSilhouette"), "Minefalse");
}

TEST_F(CLooks, BasesComeThroughTheGamesReaderWhichGetsItsBytesBack) {
    int held = 0;
    auto options = started(scrim_look_options_init);
    options.user = &held;
    options.read_file = [](void* user, const char* path, size_t* size) -> const void* {
        if (std::strcmp(path, "base.json") != 0) return nullptr;
        *static_cast<int*>(user) += 11;
        *size = 17;
        return R"({"base": "night"} and what follows it in the archive)";
    };
    options.release_file = [](void* user, const void* /*bytes*/) { --*static_cast<int*>(user); };
    EXPECT_OK(loadText(R"({"base": "../base.json"})", &options));
    EXPECT_EQ(text("bloom"), "true");
    EXPECT_REFUSED(loadText(R"({"base": "base.json"})", &options), SCRIM_ERROR_FAILED, "base-not-found");
    EXPECT_EQ(held, 10);
}

TEST_F(CLooks, ALoadedLookFollowsItsFileAndOutlivesABrokenOne) {
    const ScratchFolder folder;
    const auto save = [&](const char* json) { return folder.write("é.json", json).string(); };
    ScrimBool changed = 1;
    EXPECT_OK(scrim_look_destroy(look));
    EXPECT_OK(scrim_look_load(save(R"({"name": "First"})").c_str(), nullptr, &look));
    EXPECT_OK(scrim_look_reload_if_changed(look, &changed));
    EXPECT_FALSE(changed);
    save(R"({"name": "Second"})");
    EXPECT_OK(scrim_look_reload_if_changed(look, &changed));
    EXPECT_TRUE(changed);
    save("{");
    EXPECT_REFUSED(scrim_look_reload_if_changed(look, &changed), SCRIM_OK, "broken-json");
    EXPECT_FALSE(changed);
    EXPECT_EQ(text("name"), "Second");
}

TEST_F(CLooks, BuiltInLooksCopyBlendAndValidate) {
    ScrimLook other = nullptr;
    EXPECT_STREQ(scrim_built_in_look_name(4), "diorama");
    EXPECT_EQ(scrim_built_in_look_name(5), nullptr);
    EXPECT_REFUSED(scrim_look_built_in("dawn", nullptr, &other), SCRIM_ERROR_ARGUMENT, "bad-argument");

    EXPECT_OK(scrim_look_copy(look, &other));
    EXPECT_REFUSED(scrim_look_reload_if_changed(other, nullptr), SCRIM_ERROR_ARGUMENT, "bad-argument");
    EXPECT_OK(scrim_look_set_number(other, "characterSilhouette.outlineWidth", 22));
    EXPECT_OK(scrim_look_blend(look, other, 0.5F, look));
    EXPECT_EQ(text("characterSilhouette.outlineWidth"), "12");
    std::uint32_t count = 0;
    EXPECT_REFUSED(scrim_look_validate(look, &count), SCRIM_OK, "costly-value");
    EXPECT_EQ(count, 1U);
    EXPECT_OK(scrim_look_destroy(other));

    float linear[3];
    EXPECT_OK(scrim_color_to_linear(0xff8000, linear));
    EXPECT_NEAR(linear[0] * 10 + linear[1] + linear[2], 10.2159, 1e-3);
}

TEST_F(CLooks, TextThatDoesNotFitIsRefusedWithItsLength) {
    char name[4] = "old";
    std::size_t length = 0;
    EXPECT_REFUSED(scrim_look_get_text(look, "name", name, sizeof name, &length), SCRIM_ERROR_TOO_SMALL, "too-small");
    EXPECT_EQ(length, std::strlen("Flat"));
    EXPECT_STREQ(name, "");
}

}  // namespace
}  // namespace scrim::test
