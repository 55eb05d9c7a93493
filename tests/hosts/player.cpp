#include "player.h"

#include <cmath>
#include <cstdio>
#include <map>
#include <stdexcept>

#include "io/file.hpp"
#include "json/reader.hpp"
#include "json/writer.hpp"
#include "poser.hpp"

using scrim::json::Value;

struct HostPlayer {
    scrim::stage::Scene stage;
    glm::ivec2 size;
    double seconds, rate;

    int played = 0;
    scrim::stage::Snapshot snapshot;
    hosts::Poser poser;
    HostScene scene{};
    Value frames = Value::array();
};

const HostScene* host_next_frame(HostPlayer* player) {
    // The frames at 0, 1 / rate and so on, and last the one at `seconds`.
    const int last = static_cast<int>(std::ceil(player->seconds * player->rate - 1e-4));
    if (player->played > last) return nullptr;
    const double time = player->played == last ? player->seconds : player->played / player->rate;
    const double before = player->played++ > 0 ? player->snapshot.time : time;
    player->snapshot = player->stage.snapshot(time, cameraAt(player->stage, time, player->size));
    player->scene = player->poser.pose(player->snapshot, player->size);
    player->scene.delta_seconds = static_cast<float>(time - before);
    player->frames.push(Value::object({{"time", time}, {"characters", Value::array()}}));
    return &player->scene;
}

void host_report_rail(HostPlayer* player, uint64_t id, uint32_t drawn_pixels, uint32_t hidden_pixels, bool shown) {
    player->frames.items()
        .back()
        .find("characters")
        ->push(Value::object({{"name", player->snapshot.find(scrim::stage::itemOf(id))->name},
                              {"drawnPixels", drawn_pixels},
                              {"hiddenPixels", hidden_pixels},
                              {"shown", shown}}));
}

namespace {

constexpr const char* usage =
    "usage: HOST render STAGE --look LOOK --out F.png [--report F.json] [--size WxH] [--time S] [--fps N] "
    "[--pixel-ratio R]";

double numberIn(const std::string& text, double least, double greatest) {
    const double number = scrim::json::toNumber(text).value_or(NAN);
    if (number >= least && number <= greatest) return number;
    throw std::invalid_argument(scrim::json::quote(text) + " is not a number from " + scrim::json::formatNumber(least) +
                                " to " + scrim::json::formatNumber(greatest) + ".");
}

bool render(const std::vector<std::string>& words) {
    std::map<std::string, std::string> options{{"--look", ""},        {"--out", ""},   {"--report", ""},
                                               {"--size", "640x360"}, {"--time", "1"}, {"--fps", "60"},
                                               {"--pixel-ratio", "1"}};
    if (words.size() % 2 != 0 || words.empty() || words[0] != "render") throw std::invalid_argument(usage);
    for (std::size_t index = 2; index < words.size(); index += 2) {
        if (!options.contains(words[index])) throw std::invalid_argument(usage);
        options[words[index]] = words[index + 1];
    }
    const std::string& size = options["--size"];
    const std::size_t cross = size.find('x');
    if (options["--look"].empty() || options["--out"].empty() || cross == std::string::npos)
        throw std::invalid_argument(usage);
    const HostRequest request{options["--look"].c_str(), static_cast<int>(numberIn(size.substr(0, cross), 1, 8192)),
                              static_cast<int>(numberIn(size.substr(cross + 1), 1, 8192)),
                              static_cast<float>(numberIn(options["--pixel-ratio"], 0.01, 16))};

    std::vector<scrim::Problem> warnings;
    HostPlayer player{scrim::stage::loadScene(words[1], warnings),
                      {request.width, request.height},
                      numberIn(options["--time"], 0, 3600),
                      numberIn(options["--fps"], 1, 1000)};
    for (const scrim::Problem& warning : warnings) std::fprintf(stderr, "%s\n", toString(warning).c_str());

    scrim::model::Image picture{request.width, request.height,
                                std::vector<std::uint8_t>(std::size_t{4} * request.width * request.height)};
    if (!host_play(&player, &request, picture.pixels.data())) return false;
    scrim::io::saveFile(options["--out"], encodePng(picture));
    if (!options["--report"].empty())
        scrim::io::saveFile(options["--report"], write(Value::object({{"frames", player.frames}})));
    return true;
}

}  // namespace

int main(int count, char** words) {
    try {
        return render({words + 1, words + count}) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
