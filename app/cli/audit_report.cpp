#include "cli/audit_report.hpp"

#include <fmt/core.h>

#include <cmath>

#include "analysis/likeness.hpp"
#include "look/color.hpp"
#include "problem/printable.hpp"

namespace scrim::cli {
namespace {

using analysis::ColorVision;

class Findings {
public:
    explicit Findings(const analysis::Audit& audit)
        : audit_(audit),
          frames_(audit.playthrough().frames),
          judged_(audit.judge()->judged()),
          alike_(analysis::findAlikeGroups(audit.look(), audit.playthrough().scene->stage())) {}

    std::string toText() const {
        std::string text;
        for (const analysis::RailTrack& track : audit_.tracks()) {
            double shown = 0;
            for (const analysis::Span& span : track.shownSpans())
                shown += frames_.timeOf(span.end) - frames_.timeOf(span.first);
            text += fmt::format("{}: on for {:.2f} s of {:.2f} s; flips: {}\n", printable(audit_.nameOf(track.id())),
                                shown, frames_.seconds, track.flips().size());
            for (const analysis::Span& flash : track.flashes()) {
                const double start = frames_.timeOf(flash.first);
                text += fmt::format("  flash at {:.2f} s: {} for {:.2f} s\n", start, flash.shown ? "on" : "off",
                                    frames_.timeOf(flash.end) - start);
            }
        }
        if (!audit_.worst()) text += "No silhouette shows.\n";
        for (const ColorVision vision : analysis::allVisions) {
            for (const analysis::Moment& moment : analysis::worstMoments(judged_, vision)) {
                text += fmt::format("Lowest contrast, {} vision: {}\n", analysis::nameOf(vision),
                                    audit_.describe(moment, vision));
            }
        }
        for (const analysis::AlikePair& pair : alike_) text += printable(analysis::describe(pair)) + "\n";
        return text;
    }

    json::Value toJson() const {
        json::Value byVision = json::Value::object();
        for (const ColorVision vision : analysis::allVisions)
            byVision.set(analysis::nameOf(vision), lowestContrast(vision));
        json::Value moments = json::Value::array();
        for (const analysis::Moment& moment : listedMoments(audit_)) moments.push(toJson(moment));
        json::Value characters = json::Value::array();
        std::size_t flips = 0;
        for (const analysis::RailTrack& track : audit_.tracks()) {
            flips += track.flips().size();
            characters.push(toJson(track));
        }
        json::Value alike = json::Value::array();
        for (const analysis::AlikePair& pair : alike_) {
            json::Value visions = json::Value::array();
            for (const ColorVision vision : pair.visions) visions.push(analysis::nameOf(vision));
            alike.push(
                json::Value::object({{"groups", json::Value::array({pair.first, pair.second})}, {"visions", visions}}));
        }
        return json::Value::object({{"minContrast", lowestContrast(ColorVision::Normal)},
                                    {"minContrastByVision", byVision},
                                    {"flips", flips},
                                    {"flashes", audit_.flashCount()},
                                    {"frames", frames_.count},
                                    {"framesJudged", judged_.size()},
                                    {"worstMoments", moments},
                                    {"alikeGroups", alike},
                                    {"characters", characters}});
    }

private:
    json::Value lowestContrast(ColorVision vision) const {
        const std::vector<analysis::Moment> worst = analysis::worstMoments(judged_, vision);
        return worst.empty() ? json::Value() : json::Value(worst.front().contrast.ratio(vision));
    }

    json::Value timeOf(int frame) const { return std::round(frames_.timeOf(frame) * 1e4) / 1e4; }

    json::Value toJson(const analysis::Moment& moment) const {
        const auto hex = [](const std::optional<glm::vec3>& color) {
            return color ? json::Value(look::toHex(render::encodeColor(*color))) : json::Value();
        };
        const analysis::Contrast& contrast = moment.contrast;
        return json::Value::object({{"time", timeOf(moment.frame)},
                                    {"character", audit_.nameOf(contrast.characters.front())},
                                    {"contrast", contrast.ratio()},
                                    {"fill", hex(contrast.fill)},
                                    {"outline", hex(contrast.outline)},
                                    {"surround", hex(contrast.surround)}});
    }

    json::Value toJson(const std::vector<analysis::Span>& spans) const {
        json::Value list = json::Value::array();
        for (const analysis::Span& span : spans) {
            list.push(
                json::Value::object({{"from", timeOf(span.first)}, {"to", timeOf(span.end)}, {"shown", span.shown}}));
        }
        return list;
    }

    json::Value toJson(const analysis::RailTrack& track) const {
        json::Value shares = json::Value::array();
        for (const auto& [frame, counts] : track.measured()) {
            shares.push(json::Value::array({timeOf(frame), std::round(counts.share() * 1e4) / 1e4}));
        }
        return json::Value::object({{"name", audit_.nameOf(track.id())},
                                    {"showShare", track.style().minHiddenShare},
                                    {"hideShare", analysis::releaseShare(track.style().minHiddenShare)},
                                    {"flips", track.flips().size()},
                                    {"spans", toJson(track.shownSpans())},
                                    {"flashes", toJson(track.flashes())},
                                    {"hiddenShare", shares}});
    }

    const analysis::Audit& audit_;
    const analysis::Frames& frames_;
    const analysis::Judgements& judged_;
    std::vector<analysis::AlikePair> alike_;
};

}  // namespace

std::string findingsText(const analysis::Audit& audit) {
    return Findings(audit).toText();
}

json::Value findingsJson(const analysis::Audit& audit) {
    return Findings(audit).toJson();
}

}  // namespace scrim::cli
