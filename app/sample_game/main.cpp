#include <cstdio>
#include <exception>

#include "window.hpp"

namespace {

constexpr const char* usage = R"(usage: scrim_sample_game [--es] [--size WxH] [--capture FILE.ppm] [PRESET.json]

Gather the gems and keep clear of the guards. A preset that is named here, or dropped on the window, is loaded again
whenever the editor exports over it.

  WASD      walk                          T   show or hide the teammate's silhouette
  arrows    walk the teammate             P   next preset
  hold X    x-ray: everyone, and gems     V   split the screen
                                          I   print why each silhouette shows, or does not

  --es       use OpenGL ES 3.0, not 3.3 core
  --size     the window's size (1280x720)
  --capture  save the frame at 0.5 s as a .ppm file, and exit
)";

struct Arguments {
    bool es = false;
    glm::ivec2 size{1280, 720};
    std::filesystem::path capture;
    std::filesystem::path preset;
};

std::optional<Arguments> parse(int count, char** words) {
    Arguments arguments;
    for (int i = 1; i < count; ++i) {
        const std::string_view word = words[i];
        if (word == "--es") {
            arguments.es = true;
        } else if (word == "--size" && i + 1 < count) {
            glm::ivec2& size = arguments.size;
            if (std::sscanf(words[++i], "%4dx%4d", &size.x, &size.y) != 2 || size.x < 1 || size.y < 1) return {};
        } else if (word == "--capture" && i + 1 < count) {
            arguments.capture = words[++i];
            if (arguments.capture.extension() != ".ppm") return {};
        } else if (!word.starts_with('-') && arguments.preset.empty()) {
            arguments.preset = word;
        } else {
            return {};
        }
    }
    return arguments;
}

}  // namespace

int main(int count, char** words) {
    const std::optional<Arguments> arguments = parse(count, words);
    if (!arguments) {
        const bool asked = words[1] == std::string_view("--help");
        std::fputs(usage, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    try {
        auto window = std::make_unique<sample::Window>(arguments->size, arguments->es);
        if (!arguments->preset.empty()) window->game().looks().follow(arguments->preset);
        if (arguments->capture.empty()) {
            sample::play(std::move(window));
        } else {
            window->capture(arguments->capture);
        }
        return 0;
    } catch (const std::exception& error) {
        // From the game's own window and shaders: deployed, Scrim throws nothing.
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
