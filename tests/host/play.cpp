// A whole integration. docs/runtime.md shows it, and a test keeps the two alike.
#include <scrim/silhouette.hpp>

#include "engine.hpp"

void play(Engine& engine, const char* preset) {
    const scrim::Look look = scrim::loadLook(preset);
    scrim::SilhouettePass pass({.loadGl = getProcAddress});
    const GLuint twinProgram = engine.linkWithMeshShader(std::string(scrim::twinShaderSnippet()) + R"(
        uniform uint code;  in vec3 baseColor;  in float facing;
        void main() { scrimWriteTwin(code, baseColor, facing); })");

    std::vector<scrim::Character> characters;
    while (engine.drawScene()) {
        characters.clear();
        for (const Actor& actor : engine.actors) characters.push_back({actor.id, scrim::Bounds{actor.min, actor.max}});
        const scrim::Frame frame{.color = 0,  // The default framebuffer, and its depth.
                                 .encoding = scrim::Encoding::Gamma,
                                 .viewport = {0, 0, Engine::width, Engine::height},
                                 .view = Engine::view,
                                 .projection = Engine::projection,
                                 .deltaSeconds = Engine::deltaSeconds,
                                 .viewTarget = Engine::hero,
                                 .characters = characters};
        pass.draw(look, frame, [&](const scrim::Twin& twin) {
            glUseProgram(twinProgram);
            glUniform1ui(glGetUniformLocation(twinProgram, "code"), twin.code);
            engine.drawMesh(twinProgram, engine.actors[twin.index]);
        });
    }
}
