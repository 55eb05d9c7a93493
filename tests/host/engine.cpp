#include "engine.hpp"

#include <cstdio>
#include <map>
#include <stdexcept>

namespace {

constexpr const char* meshShader = R"(
uniform mat4 projection;
uniform vec3 low, high;
out vec3 baseColor;
out float facing;
void main() {
    baseColor = vec3(1.0);
    facing = 1.0;
    gl_Position = projection * vec4(mix(low, high, vec3(gl_VertexID & 1, gl_VertexID >> 1, 0)), 1.0);
})";

constexpr const char* sceneShader = R"(
in vec3 baseColor;
out vec4 result;
void main() { result = vec4(baseColor, 1.0); })";

void attachShader(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

}  // namespace

Engine::Engine(bool multisampled)
    : versionLine_(openContext(width, multisampled)), program_(linkWithMeshShader(sceneShader)) {
    glGenVertexArrays(1, &vertexArray_);
    glViewport(0, 0, width, height);
    glEnable(GL_DEPTH_TEST);
}

GLuint Engine::linkWithMeshShader(const std::string& fragment) const {
    const GLuint program = glCreateProgram();
    attachShader(program, GL_VERTEX_SHADER, versionLine_ + meshShader);
    attachShader(program, GL_FRAGMENT_SHADER, versionLine_ + fragment);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0) throw std::runtime_error("A shader does not link.");
    return program;
}

bool Engine::drawScene() {
    if (++frames_ > 30) return false;
    if (frames_ == 5) actors[0] = {hero, {-0.5F, -1, -6}, {0.5F, 1, -6}};
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(program_);
    drawMesh(program_, {0, {-2, -2, -3}, {0, 2, -3}});
    for (const Actor& actor : actors) drawMesh(program_, actor);
    return true;
}

void Engine::drawMesh(GLuint program, const Actor& actor) const {
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, projection);
    glUniform3fv(glGetUniformLocation(program, "low"), 1, actor.min.data());
    glUniform3fv(glGetUniformLocation(program, "high"), 1, actor.max.data());
    glBindVertexArray(vertexArray_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Engine::printColors() const {
    std::vector<std::array<std::uint8_t, 4>> pixels(width * height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    if (const GLenum error = glGetError()) throw std::runtime_error("OpenGL error " + std::to_string(error));
    std::map<int, int> counts;
    for (const auto& pixel : pixels) ++counts[pixel[0] << 16 | pixel[1] << 8 | pixel[2]];
    for (const auto& [color, count] : counts) std::printf("#%06x %d\n", color, count);
}
