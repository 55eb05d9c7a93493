#include "analysis/explanation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/layers.hpp"
#include "analysis/rail_track.hpp"
#include "analysis/selection.hpp"
#include "look/fields.hpp"
#include "model/rules.hpp"
#include "stage/rays.hpp"

namespace scrim::analysis {
namespace {

/// "25%", and a decimal more where that would read as the same figure as `other`.
std::string percent(float share, float other = -1) {
    const bool close = share != other && std::abs(share - other) < 0.01F;
    return fmt::format("{:.{}f}%", share * 100, close ? 1 : 0);
}

class Explainer {
public:
    Explainer(render::Canvas& canvas, const DrawnFrame& frame, glm::ivec2 pixel)
        : frame_(frame),
          stage_(frame.scene.stage()),
          ray_(frame.snapshot.view.rayThrough((glm::vec2(pixel) + 0.5F) / glm::vec2(frame.settings.size),
                                              frame.settings.size)),
          pick_(canvas.pick(frame.snapshot, frame.settings, pixel)),
          twin_(pick_.twin) {
        if (isBlocker()) {
            stage::Snapshot charactersAlone = frame.snapshot;
            charactersAlone.level.clear();
            twin_ = canvas.pick(charactersAlone, frame.settings, pixel).twin;
        }
        const LayerMap layers = drawLayers(canvas, stage_, frame.snapshot, frame.look, frame.settings, frame.rails);
        const glm::ivec2 inFrame = (2 * pixel + 1) * layers.size / (2 * frame.settings.size);
        if (layers.contains(inFrame)) layer_ = layers.at(inFrame).layer;
        if (layer_ == Layer::Fill || layer_ == Layer::Outline) painters_ = layers.shapes[layers.at(inFrame).shape];

        // A character is what is asked about, unless it is the level's silhouette that shows here.
        const bool levelPaints = std::any_of(painters_.begin(), painters_.end(), [](CharacterId id) {
            return stage::itemOf(id).role == stage::Role::Level;
        });
        const bool characterPaints =
            std::any_of(painters_.begin(), painters_.end(), [&](CharacterId id) { return twin_ && id == twin_->id; });
        if (twin_ && (characterPaints || !levelPaints)) return;
        if (const std::optional<render::Surface> piece = outlinedPiece(canvas, pixel)) pick_.twin = twin_ = piece;
    }

    Explanation explain() {
        if (twin_ && !twin_->cover) noteOwner();
        if (layer_ == Layer::Outline) return outline();
        if (!result_.owner) return nobody();
        if (selection_.rule == Selection::Rule::LookOff) {
            result_.key = look::silhouetteSection().key;
            return conclude(Verdict::LookOff, "", "This look has its silhouette switched off.");
        }
        if (isBlocker()) {
            return conclude(Verdict::Blocked, "",
                            fmt::format("{} is behind {}, which blocks silhouettes.", name_,
                                        partName(pick_.twin->item, pick_.twin->part)));
        }
        if (!selection_.selected) return notSelected();
        if (!result_.rail) {
            return conclude(Verdict::PastCapacity, "",
                            fmt::format("{} is selected, but the pass has room for only {} characters.", name_,
                                        frame_.rails.size()));
        }
        return fill();
    }

private:
    bool isBlocker() const { return pick_.twin && pick_.twin->cover && pick_.twin->item.role == stage::Role::Level; }

    /// The nearest selected piece of the level, else the one in view if the stage says anything of its silhouette.
    std::optional<render::Surface> outlinedPiece(render::Canvas& canvas, glm::ivec2 pixel) const {
        stage::Snapshot asTwins = frame_.snapshot;
        asTwins.level.clear();
        for (const stage::Instance& instance : frame_.snapshot.level)
            (selectionOf(frame_.look, stage_, instance.item).selected ? asTwins.characters : asTwins.level)
                .push_back(instance);
        if (asTwins.level.size() < frame_.snapshot.level.size()) {
            const std::optional<render::Surface> twin = canvas.pick(asTwins, frame_.settings, pixel).twin;
            if (twin && !twin->cover && twin->item.role == stage::Role::Level) return twin;
        }
        if (!pick_.level || selectionOf(frame_.look, stage_, pick_.level->item).selected) return std::nullopt;
        const stage::Item& item = stage_[pick_.level->item];
        return item.silhouette || !item.group.empty() ? pick_.level : std::nullopt;
    }

    std::string partName(stage::ItemRef item, int part) const {
        const std::vector<model::Part>& parts = frame_.snapshot.find(item)->model->parts;
        const std::string name = stage::displayName(stage_[item]);
        return parts.size() == 1 ? name : fmt::format("{} in {}", parts.at(part).name, name);
    }

    model::PartRules rulesOf(stage::ItemRef item, int part) const {
        const stage::Instance& instance = *frame_.snapshot.find(item);
        return model::rulesOf(*instance.model, instance.model->parts.at(part), instance.marks(part).depthWrite());
    }

    void noteOwner() {
        result_.owner = twin_->item;
        name_ = stage::displayName(stage_[twin_->item]);
        selection_ = selectionOf(frame_.look, stage_, twin_->item);
        for (const Rail& rail : frame_.rails) {
            if (rail.id == twin_->id) result_.rail = rail;
        }
        if (pick_.level && pick_.level->item != twin_->item && pick_.level->distance < twin_->distance) {
            result_.occluder = partName(pick_.level->item, pick_.level->part);
            result_.gap = twin_->distance - pick_.level->distance;
        }
    }

    Explanation conclude(Verdict verdict, std::string_view field, std::string sentence) {
        result_.verdict = verdict;
        result_.sentence = std::move(sentence);
        const look::Section& section = look::silhouetteSection();
        if (const look::Field* found = field.empty() ? nullptr : section.find(field)) {
            result_.key = look::Key{&section, found, found->perGroup ? selection_.group : ""}.path();
        }
        return result_;
    }

    Explanation outline() {
        const stage::ItemRef character = stage::itemOf(painters_.front());
        selection_ = selectionOf(frame_.look, stage_, character);
        const std::string whose = painters_.size() == 1 ? stage::displayName(stage_[character])
                                                        : fmt::format("{} characters of one style", painters_.size());
        return conclude(
            Verdict::Outline, "outlineWidth",
            fmt::format("This is the outline of {}: it lies within {} px of a lit pixel, with nobody in front.", whose,
                        selection_.style.outlineWidth));
    }

    Explanation nobody() {
        std::optional<std::pair<stage::ItemRef, int>> part;
        if (twin_) {
            part = {twin_->item, twin_->part};
        } else if (const auto hit =
                       stage::castRay(frame_.scene, frame_.snapshot.characters, ray_, stage::Surfaces::Visible)) {
            if (!rulesOf(hit->item, hit->part).takesTwin()) part = {hit->item, hit->part};
        }
        if (part) {
            const std::string_view why = rulesOf(part->first, part->second).whyNoTwin;
            return conclude(Verdict::NoTwin, "",
                            fmt::format("{} shows no silhouette, because {}.", partName(part->first, part->second),
                                        why.empty() ? "it is too faint here" : why));
        }
        if (!pick_.level) return conclude(Verdict::Nobody, "", "There is no character here.");
        return conclude(
            Verdict::Nobody, "",
            fmt::format("This is {}, with no character behind it.", partName(pick_.level->item, pick_.level->part)));
    }

    Explanation notSelected() {
        if (selection_.rule == Selection::Rule::Override) {
            return conclude(Verdict::NotSelected, "",
                            fmt::format("The stage sets {} to show no silhouette, whatever the look says.", name_));
        }
        if (selection_.rule == Selection::Rule::Group) {
            const std::string& group =
                look::findGroup(*frame_.look.characterSilhouette, stage_[twin_->item].group)->name;
            result_.key = look::groupPath(group);
            return conclude(Verdict::NotSelected, "",
                            fmt::format("{} is in the group \"{}\", which this look switches off.", name_, group));
        }
        if (twin_->item.role == stage::Role::Level) {
            return conclude(
                Verdict::NotSelected, "",
                fmt::format("{} is in the group \"{}\", which this look lacks.", name_, stage_[twin_->item].group));
        }
        return conclude(Verdict::NotSelected, "characters",
                        fmt::format("{} is not the view target, and this look shows only the view target.", name_));
    }

    /// Why the pixel counts as seen, or as hidden.
    std::string visibility(bool hidden) const {
        if (hidden) return fmt::format("{} is {:.2f} m behind {}", name_, *result_.gap, result_.occluder);
        if (result_.gap) {
            return fmt::format("{} is only {:.2f} m behind {}, and it takes more than {:g} m to be hidden", name_,
                               *result_.gap, result_.occluder, selection_.style.occluderGap);
        }
        const auto hit = stage::castRay(frame_.scene, frame_.snapshot.level, ray_, stage::Surfaces::Visible,
                                        glm::distance(ray_.origin, twin_->position));
        if (hit && hit->item != twin_->item && !rulesOf(hit->item, hit->part).writesDepth) {
            return fmt::format("{} is behind {}, which hides nothing because {}", name_, partName(hit->item, hit->part),
                               rulesOf(hit->item, hit->part).whyNoDepth);
        }
        return fmt::format("{} is in plain view here", name_);
    }

    Explanation fill() {
        const SilhouetteStyle& style = selection_.style;
        const Rail& rail = *result_.rail;
        const bool hidden = result_.gap > style.occluderGap;
        const std::string where = visibility(hidden);
        const float share = hiddenShareOf(rail);
        const std::string hiddenShare = percent(share, style.minHiddenShare);
        const std::string threshold = percent(style.minHiddenShare, share);
        const bool onRail = style.fillWhere == SilhouetteWhere::Hidden;

        if (onRail && !hidden) return conclude(Verdict::Seen, result_.gap ? "occluderGap" : "", where + ".");
        if (hidden && style.fillWhere == SilhouetteWhere::Seen) {
            return conclude(Verdict::Hidden, "fillWhere", where + ", but this look fills only what is seen.");
        }
        if (onRail && !rail.shown && rail.fade == 0) {
            if (share < style.minHiddenShare) {
                return conclude(Verdict::RailOff, "minHiddenShare",
                                fmt::format("{}, but only {} of the body is hidden, and the silhouette comes on at {}.",
                                            where, hiddenShare, threshold));
            }
            return conclude(
                Verdict::RailOff, "holdSeconds",
                fmt::format("{} and {} hidden, but only for {:.2f} s so far, and the silhouette waits {:g} s.", where,
                            hiddenShare, rail.heldSeconds.value_or(0), style.holdSeconds));
        }
        if (!hasFill(style))
            return conclude(Verdict::Transparent, "fillOpacity", where + ", but the fill's opacity is 0.");
        if (frame_.snapshot.find(twin_->item)->opacity == 0)
            return conclude(Verdict::Transparent, "", where + ", but has faded to an opacity of 0.");
        if (layer_ == Layer::None) {
            if (const float distance = cameraDistance(); style.maxDistance > 0 && distance > style.maxDistance) {
                return conclude(Verdict::TooFar, "maxDistance",
                                fmt::format("{}, but {:.1f} m from the camera, and silhouettes fade out from {:g} m.",
                                            where, distance, style.maxDistance));
            }
            if (style.fillPattern != SilhouettePattern::Solid) {
                return conclude(Verdict::PatternGap, "fillPattern",
                                where + ", but this pixel falls in a gap of the fill's pattern.");
            }
        }
        if (!onRail)
            return conclude(Verdict::Fill, "fillWhere", where + ", and this look fills such pixels at all times.");
        if (!rail.shown)
            return conclude(Verdict::Fill, "fadeSeconds", where + ", and the silhouette is still fading out.");
        if (share >= style.minHiddenShare) {
            return conclude(Verdict::Fill, "minHiddenShare",
                            fmt::format("{} and {} hidden, which reaches the threshold of {}, so the fill is drawn.",
                                        where, hiddenShare, threshold));
        }
        return conclude(
            Verdict::Fill, "minHiddenShare",
            fmt::format(
                "{} and {} hidden; the silhouette is on, and stays on until the share has been under {} for {:g} s.",
                where, hiddenShare, percent(releaseShare(style.minHiddenShare)), style.holdSeconds));
    }

    float cameraDistance() const {
        const stage::View& view = frame_.snapshot.view;
        return view.orthographic ? twin_->distance : glm::distance(view.position, twin_->position);
    }

    const DrawnFrame& frame_;
    const stage::Stage& stage_;
    stage::Ray ray_;
    render::Pick pick_;
    std::optional<render::Surface>
        twin_;  ///< The nearest of a character, behind a blocker too, or of an outlined piece.
    Layer layer_ = Layer::None;
    std::vector<CharacterId> painters_;
    std::string name_;
    Selection selection_;
    Explanation result_;
};

}  // namespace

Explanation explainPixel(render::Canvas& canvas, const DrawnFrame& frame, glm::ivec2 pixel) {
    return Explainer(canvas, frame, pixel).explain();
}

}  // namespace scrim::analysis
