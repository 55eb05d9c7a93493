#include <GLFW/glfw3.h>

#include <algorithm>

#include "editor/editing/walker.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/fields.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

Walker::Input readControls(const Window& window) {
    Walker::Input input;
    if (!ImGui::GetIO().WantTextInput && !ImGui::GetIO().KeyCtrl && !ImGui::GetIO().KeySuper) {
        const auto held = [&](int key, int other) {
            return window.isKeyDown(key) || window.isKeyDown(other) ? 1.0f : 0.0f;
        };
        input.stick = {held(GLFW_KEY_D, GLFW_KEY_RIGHT) - held(GLFW_KEY_A, GLFW_KEY_LEFT),
                       held(GLFW_KEY_W, GLFW_KEY_UP) - held(GLFW_KEY_S, GLFW_KEY_DOWN)};
        input.runs = ImGui::GetIO().KeyShift;
    }
    for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; ++pad) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(pad, &state) == GLFW_FALSE) continue;
        input.stick += steadied({state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], -state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]});
        input.runs |= state.buttons[GLFW_GAMEPAD_BUTTON_A] == GLFW_PRESS;
    }
    return input;
}

class WalkTool : public StageTool {
public:
    WalkTool(const ToolParts& parts, const Window& window, const Dialogs& dialogs)
        : StageTool(parts,
                    {"Walk",
                     icon::gamepad,
                     "Walk a character with WASD or a gamepad, as a player would.",
                     {GLFW_KEY_G},
                     "Walk with WASD, the arrows or a gamepad's left stick. Shift or the pad's A runs. Escape stops.",
                     true}),
          window_(window),
          dialogs_(dialogs) {}

    void activate() override {
        preview_.realTime = true;
        playbackBefore_ = preview_.playback;
    }

    void deactivate() override {
        Playback& playback = preview_.playback;
        preview_.realTime = false;
        playback.loops = playbackBefore_.loops;
        if (playback.playing && !playbackBefore_.playing) playback.toggle();
        if (isStillWalking()) {
            walker_->advance({}, {}, 0);
            setItem("Walk", character_, records_ ? walker_->recorded() : walker_->item());
            if (records_) playback.seek(0);
        }
        document_.endGesture();
        walker_.reset();
    }

    void update(bool active, double elapsedSeconds) override {
        if (!active || !dialogs_.prompts.empty()) return;
        requestFrameIn(0);
        Walker::Input input = readControls(window_);
        if (!isStillWalking()) {
            walker_.reset();
            const std::optional<std::size_t> subject = selection_.subject();
            if (!subject || input.stick == glm::vec2(0)) return;
            document_.endGesture();
            character_ = {stage::Role::Character, *subject};
            walker_.emplace(document_.sharedScene(), *subject, preview_.playback.time);
            preview_.playback.playing = preview_.playback.loops = true;
        }
        const stage::Stage& stage = document_.stage();
        input.passesWalls = passesWalls_;
        input.steers = !preview_.freeView && stage.camera.rig == stage::Rig::Follow &&
                       stage::viewTargetIndex(stage) == character_.index;
        const glm::vec3 before = walker_->item().position;
        walker_->advance(input, preview_.view(), static_cast<float>(std::min(elapsedSeconds, 0.2)));
        if (preview_.freeView) {
            preview_.freeView->position += walker_->item().position - before;
            preview_.freeView->target += walker_->item().position - before;
        }
        setItem("Walk", character_, walker_->item());
    }

    bool hasOptions() const override { return true; }

    void drawOptions() override {
        const std::optional<std::size_t> subject = selection_.subject();
        if (!subject) return ui::paragraph("Add a character first.");
        const stage::Item& item = document_.stage().characters[*subject];
        ui::paragraph("Walk " + stage::displayName(item) + " with WASD or a gamepad." +
                      (item.path.empty() ? "" : " It leaves its path, which Undo brings back."));
        ui::toggleRow("Keep as path", records_,
                      "When you stop, the walk becomes the character's path, for the timeline.");
        ui::toggleRow("Pass walls", passesWalls_, "Also over gaps and off ledges.");
    }

private:
    /// Not after an undo or any other edit of the character, from where a new walk starts.
    bool isStillWalking() const {
        const stage::Stage& stage = document_.stage();
        return walker_ && selection_.subject() == character_.index && stage[character_] == walker_->item();
    }

    const Window& window_;
    const Dialogs& dialogs_;
    std::optional<Walker> walker_;
    stage::ItemRef character_;
    Playback playbackBefore_;
    bool records_ = false;
    bool passesWalls_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeWalkTool(const ToolParts& parts, const Window& window, const Dialogs& dialogs) {
    return std::make_unique<WalkTool>(parts, window, dialogs);
}

}  // namespace scrim::editor
