// Times the editor's start, up to the first two finished pictures of the demo, without the window and its panels.
#include <fmt/core.h>

#include <chrono>
#include <map>
#include <string>
#include <thread>

#include "editor/session/session.hpp"
#include "headless/context.hpp"

namespace scrim {
namespace {

constexpr const char* usage = R"(usage: start_bench [--serial] [PICTURE.png]

--serial waits for each program, and for its first draw, on its own. That shows what each costs, and takes longer.
)";

/// The viewport in the editor's first window.
constexpr glm::ivec2 firstViewport{1186, 664};

using Clock = std::chrono::steady_clock;
const Clock::time_point programStart = Clock::now();

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// Milliseconds for which the editor's thread was held up.
struct ProgramCost {
    std::string label;
    double startedAt = 0;
    double starting = 0;
    double waiting = 0;
    std::optional<double> firstDraw;
};

/// Stands between the editor and the driver.
struct Meter {
    const gl::Api* driver = nullptr;
    bool serial = false;
    std::map<GLuint, ProgramCost> programs;
    ProgramCost* newest = nullptr;
    GLuint current = 0;
} meter;

template <class Call>
void timed(double& sum, const Call& call) {
    const Clock::time_point start = Clock::now();
    call();
    sum += millisecondsSince(start);
}

template <auto function, class... Arguments>
void meteredDraw(Arguments... arguments) {
    std::optional<double>& cost = meter.programs[meter.current].firstDraw;
    if (cost) return (meter.driver->*function)(arguments...);
    if (meter.serial) meter.driver->Finish();
    timed(cost.emplace(), [&] {
        (meter.driver->*function)(arguments...);
        if (meter.serial) meter.driver->Finish();
    });
}

template <class Function>
headless::GlFunction erased(Function* function) {
    return reinterpret_cast<headless::GlFunction>(function);
}

headless::GlFunction loadMetered(const char* name) {
    using gl::Api;
    static const std::map<std::string_view, headless::GlFunction> metered{
        {"glCreateProgram", erased(+[] {
             const GLuint program = meter.driver->CreateProgram();
             meter.newest = &(meter.programs[program] = {.startedAt = millisecondsSince(programStart)});
             return program;
         })},
        {"glShaderSource", erased(+[](GLuint shader, GLsizei count, const char* const* text, const GLint* lengths) {
             // The fragment shader comes second, and ends in its label.
             const std::string_view source(*text);
             const std::string_view label = source.substr(source.rfind("// ") + 3);
             meter.newest->label = label.substr(0, label.find('\n'));
             meter.driver->ShaderSource(shader, count, text, lengths);
         })},
        {"glCompileShader",
         erased(+[](GLuint shader) { timed(meter.newest->starting, [&] { meter.driver->CompileShader(shader); }); })},
        {"glLinkProgram", erased(+[](GLuint program) {
             timed(meter.newest->starting, [&] { meter.driver->LinkProgram(program); });
             GLint linked = GL_FALSE;
             if (meter.serial)
                 timed(meter.newest->waiting, [&] { meter.driver->GetProgramiv(program, GL_LINK_STATUS, &linked); });
         })},
        {"glGetProgramiv", erased(+[](GLuint program, GLenum asked, GLint* answer) {
             timed(meter.programs[program].waiting, [&] { meter.driver->GetProgramiv(program, asked, answer); });
         })},
        {"glUseProgram", erased(+[](GLuint program) { meter.driver->UseProgram(meter.current = program); })},
        {"glDrawArrays", erased(meteredDraw<&Api::DrawArrays, GLenum, GLint, GLsizei>)},
        {"glDrawArraysInstanced", erased(meteredDraw<&Api::DrawArraysInstanced, GLenum, GLint, GLsizei, GLsizei>)},
        {"glDrawElementsInstanced",
         erased(meteredDraw<&Api::DrawElementsInstanced, GLenum, GLsizei, GLenum, const void*, GLsizei>)},
        {"glDrawRangeElements",
         erased(meteredDraw<&Api::DrawRangeElements, GLenum, GLuint, GLuint, GLsizei, GLenum, const void*>)},
    };
    const auto found = metered.find(name);
    return found != metered.end() ? found->second : headless::loadGl(name);
}

void printPrograms() {
    fmt::print("\n{:<32}{:>11}{:>10}{:>9}{:>12}\n", "Program", "Started at", "Starting", "Waiting", "First draw");
    ProgramCost all{.label = "All", .firstDraw = 0};
    const auto print = [](const ProgramCost& cost) {
        fmt::print("{:<32}{:>11.0f}{:>10.1f}{:>9.1f}{:>12}\n", cost.label, cost.startedAt, cost.starting, cost.waiting,
                   cost.firstDraw ? fmt::format("{:.1f}", *cost.firstDraw) : "unused");
    };
    for (const auto& [name, cost] : meter.programs) {
        print(cost);
        all.starting += cost.starting;
        all.waiting += cost.waiting;
        *all.firstDraw += cost.firstDraw.value_or(0);
    }
    print(all);
}

model::Image imageOf(const editor::Picture& picture) {
    const std::ptrdiff_t row = std::ptrdiff_t{picture.size().x} * 4;
    std::vector<std::uint8_t> bottomUp(row * picture.size().y);
    meter.driver->BindTexture(GL_TEXTURE_2D, picture.texture());
    meter.driver->GetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, bottomUp.data());
    model::Image image{picture.size().x, picture.size().y, {}};
    for (auto end = bottomUp.end(); end != bottomUp.begin(); end -= row)
        image.pixels.insert(image.pixels.end(), end - row, end);
    return image;
}

void run(const std::string& picture) {
    const auto reached = [](std::string_view what) {
        fmt::print("{:6.0f} ms  {}\n", millisecondsSince(programStart), what);
    };
    const headless::Context context;
    const gl::Api driver(headless::loadGl);
    meter.driver = &driver;
    reached("The context");

    editor::Preferences preferences;
    editor::Session session({io::dataFolder(), {}, [] {}}, preferences, loadMetered);
    session.preview.setRoom(firstViewport, 1);
    session.files.open({});
    reached("The session");

    for (session.poll(); !session.document.loads().empty(); session.poll())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (session.document.stage().characters.empty()) throw std::runtime_error("The demo did not open.");
    reached("The models");

    session.follow(false);
    session.rails.advance(false);
    session.preview.render(0, false);
    driver.Finish();
    reached(fmt::format("The first picture, at {} quality on {}",
                        render::qualityNames[static_cast<std::size_t>(session.preview.quality)],
                        session.preview.renderer.deviceName()));
    session.preview.render(0, false);
    driver.Finish();
    reached("The second, with the silhouette pass");
    printPrograms();
    if (!picture.empty()) io::saveFile(io::pathFromUtf8(picture), model::encodePng(imageOf(session.preview.picture())));
}

}  // namespace
}  // namespace scrim

int main(int argc, char** argv) {
    std::string picture;
    for (const std::string& argument : std::vector<std::string>(argv + 1, argv + argc)) {
        if (argument == "--serial") {
            scrim::meter.serial = true;
        } else if (argument.ends_with(".png")) {
            picture = argument;
        } else {
            fmt::print(stderr, scrim::usage);
            return 2;
        }
    }
    try {
        scrim::run(picture);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
