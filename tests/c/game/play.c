/* docs/c.md shows this file from its next line. */
#include <scrim/scrim.h>
#include <string.h>

#include "engine.h"

bool play(Engine* engine, const char* preset) {
    ScrimGlOptions options;
    scrim_gl_options_init(&options, sizeof options);
    options.load_gl = engine_load_gl;
    ScrimLook look = NULL;
    ScrimPass pass = NULL;
    ScrimResult result = scrim_look_load(preset, NULL, &look);
    if (result == SCRIM_OK) result = scrim_gl_pass_create(&options, &pass);
    const char* twin_shader =
        "uniform uint code;  in vec3 baseColor;  in float facing;\n"
        "void main() { scrimWriteTwin(code, baseColor, facing); }";
    const GLuint twin_program = engine_link_with_mesh_shader(scrim_twin_snippet_glsl(), twin_shader);

    while (result == SCRIM_OK && engine_draw_scene(engine)) {
        ScrimCharacter characters[MAX_ACTORS];
        for (uint32_t i = 0; i < engine->actor_count; ++i) {
            scrim_character_init(&characters[i], sizeof characters[i]);
            characters[i].id = engine->actors[i].id;
            memcpy(characters[i].bounds_min, engine->actors[i].min, sizeof characters[i].bounds_min);
            memcpy(characters[i].bounds_max, engine->actors[i].max, sizeof characters[i].bounds_max);
        }
        ScrimFrame frame;
        scrim_frame_init(&frame, sizeof frame); /* The default framebuffer, and its depth. */
        frame.viewport[2] = ENGINE_WIDTH;
        frame.viewport[3] = ENGINE_HEIGHT;
        memcpy(frame.view, engine->view, sizeof frame.view);
        memcpy(frame.projection, engine->projection, sizeof frame.projection);
        frame.delta_seconds = engine->delta_seconds;
        frame.view_target = HERO;
        frame.characters = characters;
        frame.character_count = engine->actor_count;

        const ScrimTwins* twins;
        for (result = scrim_gl_begin(pass, look, &frame, &twins); twins; result = scrim_pass_finish(pass, &twins)) {
            glUseProgram(twin_program);
            for (uint32_t i = 0; i < twins->count; ++i) {
                glUniform1ui(glGetUniformLocation(twin_program, "code"), twins->list[i]->code);
                engine_draw_mesh(engine, twin_program, &engine->actors[twins->list[i]->index]);
            }
        }
    }
    scrim_pass_destroy(pass);
    scrim_look_destroy(look);
    return result == SCRIM_OK;
}
