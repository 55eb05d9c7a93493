#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <glm/geometric.hpp>

#include "editor/editing/path_editing.hpp"
#include "editor/session/path_check.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/clip_choice.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"
#include "stage/arrange.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

std::vector<glm::vec3> lineOf(const Path& path) {
    std::vector<glm::vec3> line;
    for (const stage::PathKey& key : path) line.push_back(key.position);
    return line;
}

/// Under each key that changes the clip; the keys of a wait share a badge.
void drawClipNames(const PictureArea& area, const Path& path) {
    std::string names;
    for (std::size_t key = 0; key < path.size(); ++key) {
        if (!path[key].clip.empty()) names += (names.empty() ? "" : ", then ") + path[key].clip;
        if (names.empty() || (key + 1 < path.size() && path[key + 1].position == path[key].position)) continue;
        if (const std::optional<ImVec2> point = area.project(path[key].position))
            ui::drawBadge(*point + px(0, 10), {0.5f, 0}, names);
        names.clear();
    }
}

class PathTool : public StageTool {
public:
    explicit PathTool(const ToolParts& parts)
        : StageTool(parts, {"Path",
                            icon::path,
                            "Draw and edit where a character walks.",
                            {GLFW_KEY_P},
                            "Click or draw on the ground to extend the path. Drag a point, or the line to add one. "
                            "Click a point for its clip or a wait."}) {}

    void activate() override {
        if (preview_.playback.playing) preview_.playback.toggle();
        chosen_.reset();
    }
    void deactivate() override { gesture_.reset(); }

    bool press(const PictureArea& area) override {
        gesture_.reset();
        const std::optional<stage::ItemRef> owner = pathOwner();
        if (!owner) return false;
        const Pointer pointer = pointerOn(area);
        const std::optional<PathPart> part = pathPartUnder(document_.stage()[*owner].path, pointer, px(8));
        const auto other = itemAlong(document_.scene(), preview_.snapshot(), pointer.ray(),
                                     [](const stage::Instance&) { return false; });
        if (!part && other && other->role == stage::Role::Character && other != owner) {
            selection_.select(other);
            chosen_.reset();
            return true;
        }
        gesture_.emplace(preview_, document_.sharedScene(), *owner, part, pointer.position);
        chosen_ = part && !part->isLeg ? std::optional(part->key) : std::nullopt;
        drag(area);
        return true;
    }

    void drag(const PictureArea& area) override {
        if (!gesture_) return;
        Gesture& gesture = *gesture_;
        const Pointer pointer = pointerOn(area);
        const bool isFirstPoint = !gesture.part && gesture.stroke.empty();
        if (!isFirstPoint &&
            glm::distance(pointer.position, gesture.pointer) < px(gesture.part && gesture.moved ? 0.5f : 5))
            return;
        const std::optional<glm::vec3> ground = gesture.floors.along(pointer.ray(), gesture.height);
        if (!ground) return;
        gesture.pointer = pointer.position;
        gesture.height = ground->y;
        gesture.moved = true;
        if (!gesture.part) {
            gesture.stroke.push_back(*ground);
            return setItem("Draw path", gesture.owner,
                           withStroke(*gesture.scene, gesture.owner, gesture.body, gesture.floors, gesture.stroke));
        }
        stage::Item item = gesture.scene->stage()[gesture.owner];
        (gesture.part->isLeg ? insertKey : moveKey)(item.path, gesture.part->key,
                                                    *ground - glm::vec3(0, gesture.body.feet.y, 0),
                                                    paceOf(*gesture.scene, gesture.owner, gesture.body));
        chosen_ = gesture.part->key;
        setItem(gesture.part->isLeg ? "Add path point" : "Move path point", gesture.owner, item);
    }

    void release(const PictureArea&) override { gesture_.reset(); }

    bool key(KeyChord chord) override {
        if (chord != KeyChord{GLFW_KEY_DELETE} && chord != KeyChord{GLFW_KEY_BACKSPACE}) return false;
        removePoint();
        return true;
    }

    void draw(const PictureArea& area, bool active) override {
        const std::optional<stage::ItemRef> owner = active ? pathOwner() : std::nullopt;
        for (const stage::ItemRef selected : selection_.items()) {
            if (selected != owner) drawPathOf(area, selected, false);
        }
        if (!owner) return;
        drawPathOf(area, *owner, true);
        const stage::Item& item = document_.stage()[*owner];
        std::vector<glm::vec3> line = lineOf(item.path);
        probe::state("path points", static_cast<double>(line.size()));
        const bool points = area.hovered && !gesture_;
        const std::optional<PathPart> hot = pathPartUnder(item.path, pointerOn(area), points ? px(8) : 0);
        if (line.empty()) line.push_back(item.position);
        if (const std::optional<ImVec2> end = area.project(line.back()); end && points && !hot) {
            ImGui::GetWindowDrawList()->AddLine(*end, ImGui::GetIO().MousePos, color::withAlpha(color::text, 0.55f),
                                                px(1));
        }
        if (hot && hot->isLeg) drawWorldLine(area, std::span(line).subspan(hot->key - 1, 2), color::warning, 2.5f);
        for (std::size_t key = 0; key < line.size(); ++key) {
            const bool lit = key == chosen_ || (hot && !hot->isLeg && hot->key == key);
            const bool isEnd = key == 0 || key + 1 == line.size();
            drawWorldDot(area, line[key],
                         lit        ? color::warning
                         : key == 0 ? color::good
                                    : color::text,
                         lit || isEnd ? 5 : 3);
            if (probe::enabled()) nameWorldPoint(area, fmt::format("Path point {}", key), line[key]);
        }
    }

    bool hasOptions() const override { return true; }

    void drawOptions() override {
        const std::optional<stage::ItemRef> owner = pathOwner();
        if (!owner) return ui::paragraph("Add a character first.");
        stage::Item item = document_.stage()[*owner];
        if (item.path.empty())
            return ui::paragraph(stage::displayName(item) +
                                 " stands still. Click or draw on the ground to give it a path.");
        drawPathBar(*owner);
        if (document_.stage()[*owner] != item) return;
        if (const std::string walls = paths_.describe(*owner); !walls.empty()) ui::note(Severity::Warning, walls);
        float speed = speedOf(item.path).value_or(1);
        if (ui::numberRow("Speed", speed,
                          {.slider = ui::Scale{0.2f, 8, false, true}, .min = 0.01f, .max = 100, .unit = "m/s"})) {
            setSpeed(item.path, speed);
            setItem("Set path speed", *owner, item);
        }
        drawPointOptions(*owner);
    }

private:
    /// A press and its drag, with the stage as it was before.
    struct Gesture {
        Gesture(Preview& preview, std::shared_ptr<const stage::Scene> before, stage::ItemRef item,
                std::optional<PathPart> grabbed, glm::vec2 position)
            : stillness(preview),
              scene(std::move(before)),
              owner(item),
              floors(scene, 0, item),
              body(stage::measureBody(*scene, item)),
              part(grabbed),
              pointer(position) {
            const stage::Item& was = scene->stage()[item];
            height = body.feet.y + (part               ? was.path[part->key].position
                                    : was.path.empty() ? was.position
                                                       : was.path.back().position)
                                       .y;
        }

        Stillness stillness;
        std::shared_ptr<const stage::Scene> scene;
        stage::ItemRef owner;
        Floors floors;
        stage::Body body;
        std::optional<PathPart> part;  ///< With none, it draws.
        glm::vec2 pointer;
        float height = 0;
        bool moved = false;
        std::vector<glm::vec3> stroke;
    };

    void drawPathOf(const PictureArea& area, stage::ItemRef owner, bool edited) {
        const Path& path = document_.stage()[owner].path;
        const std::vector<glm::vec3> line = lineOf(path);
        const float thickness = edited ? 2.5f : 1;
        drawWorldLine(area, line, color::withAlpha(color::accent, edited ? 1 : 0.7f), thickness);
        for (const Crossing& crossing : paths_.crossings(owner)) {
            drawWorldLine(area, std::span(line).subspan(crossing.key - 1, 2), color::error, thickness);
        }
        if (edited) drawClipNames(area, path);
        for (const Crossing& crossing : paths_.crossings(owner)) {
            if (const auto point = area.project(crossing.position))
                drawPlatedGlyph(*point, icon::warning, color::error);
            probe::state("path crossing", describeCrossings(document_.scene(), {crossing}));
        }
    }

    void drawPathBar(stage::ItemRef owner) {
        const stage::Item item = document_.stage()[owner];
        ImGui::AlignTextToFramePadding();
        ui::text(fmt::format("{}, {:.1f} s", ui::shortened(stage::displayName(item), px(100)), item.path.back().time),
                 color::dim);
        ui::alignRight(px(82));
        if (ui::iconButton(icon::rotate, "Close the loop", false, "Leads back to the start, and repeats."))
            closeLoop(owner);
        ImGui::SameLine(0, px(2));
        if (ui::iconButton(icon::close, "Remove point", false, "The chosen one, or else the last. (Delete)"))
            removePoint();
        ImGui::SameLine(0, px(2));
        if (ui::iconButton(icon::remove, "Start a new path", false, "Clears this one. It stands where it is now.")) {
            setItem("Clear path", owner, withoutPath(document_.scene(), owner, preview_.playback.time));
            preview_.playback.seek(0);
        }
    }

    /// What happens at the chosen point.
    void drawPointOptions(stage::ItemRef owner) {
        constexpr float waitSeconds = 1;
        stage::Item item = document_.stage()[owner];
        if (!chosen_ || *chosen_ >= item.path.size()) return;
        stage::PathKey& key = item.path[*chosen_];
        const stage::Asset* asset = document_.scene().assetOf(owner);
        if (asset && !asset->model().clips.empty() && keyClipRow(key.clip, asset->model()))
            setItem("Change the clip", owner, item);
        if (ui::button("Wait a second here", {.icon = icon::recent, .width = -1})) {
            addWait(item, *chosen_, waitSeconds, asset ? stage::idleClip(asset->model()) : "");
            setItem("Wait", owner, item);
        }
        ui::tooltip("Wait a second here", "It stands in its idle clip, and then goes on. Click again for longer.");
    }

    /// Whose path is edited: the selection, unless that is the ground itself; else the view target.
    std::optional<stage::ItemRef> pathOwner() const {
        if (const auto selected = selection_.item(); selected && isLoose(document_.scene(), *selected)) return selected;
        const std::optional<std::size_t> subject = selection_.subject();
        return subject ? std::optional(stage::ItemRef{stage::Role::Character, *subject}) : std::nullopt;
    }

    /// The chosen one, or else the last.
    void removePoint() {
        const std::optional<stage::ItemRef> owner = pathOwner();
        if (!owner || gesture_ || document_.stage()[*owner].path.size() < 2) return;
        stage::Item item = document_.stage()[*owner];
        const std::size_t last = item.path.size() - 1;
        removeKey(item.path, std::min(chosen_.value_or(last), last), speedOf(item.path).value_or(1));
        chosen_.reset();
        setItem("Remove path point", *owner, item);
        document_.endGesture();
    }

    void closeLoop(stage::ItemRef owner) {
        const std::shared_ptr<const stage::Scene> scene = document_.sharedScene();
        const stage::Body body = stage::measureBody(*scene, owner);
        stage::Item item = scene->stage()[owner];
        if (item.path.front().position != item.path.back().position) {
            const glm::vec3 start = item.path.front().position + glm::vec3(0, body.feet.y, 0);
            item = withStroke(*scene, owner, body, Floors(scene, 0, owner), {start});
        }
        item.loopPath = true;
        setItem("Close the loop", owner, item);
    }

    PathCheck paths_{document_};
    std::optional<Gesture> gesture_;
    std::optional<std::size_t> chosen_;
};

}  // namespace

std::unique_ptr<Tool> makePathTool(const ToolParts& parts) {
    return std::make_unique<PathTool>(parts);
}

}  // namespace scrim::editor
