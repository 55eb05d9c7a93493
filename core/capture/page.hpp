// Pictures in rows, each with a caption, under the names of what they show.
#pragma once

#include <span>
#include <string>

#include "model/image.hpp"
#include "render/settings.hpp"

namespace scrim::capture {

/// As the user knows them.
struct Subject {
    std::string look;
    std::string stage;
};

struct Plate {
    model::Image picture;
    std::string caption;
    std::string remark;  ///< After the caption and quieter, in the room that is left.
    bool failing = false;
};

struct Page {
    Subject subject;
    std::string note;  ///< A line under the names.
    int columns = 2;
    glm::ivec2 plateSize{0};  ///< Of every picture.
};

model::Image layOut(const Page& page, std::span<const Plate> plates);

/// "1920 × 1080", and whatever else about the frame is not as usual.
std::string describeFrame(const render::Settings& settings);

}  // namespace scrim::capture
