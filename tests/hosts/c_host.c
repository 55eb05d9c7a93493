/* A game in C99 on OpenGL. Of Scrim it has scrim.h and the shared library. */
#include "c_host.h"

#include <stdlib.h>
#include <string.h>

#include "c_renderer.h"

typedef struct Game {
    Renderer renderer;
    ScrimLook look;
    ScrimPass pass;
    ScrimPost post;
    const HostScene* scene;
    ScrimFrame frame;
    ScrimResult drawn;
} Game;

static void describe_character(ScrimCharacter* character, const HostActor* actor) {
    scrim_character_init(character, sizeof *character);
    character->id = actor->id;
    memcpy(character->bounds_min, actor->min, sizeof actor->min);
    memcpy(character->bounds_max, actor->max, sizeof actor->max);
    memcpy(character->tint, actor->tint, sizeof actor->tint);
    character->group = actor->group;
    character->opacity = actor->opacity;
    character->occluder = actor->occluder;
    if (actor->overridden) character->silhouette = actor->selected ? SCRIM_SELECT : SCRIM_DESELECT;
}

static void describe_blocker(ScrimBlocker* blocker, const HostActor* actor) {
    scrim_blocker_init(blocker, sizeof *blocker);
    memcpy(blocker->bounds_min, actor->min, sizeof actor->min);
    memcpy(blocker->bounds_max, actor->max, sizeof actor->max);
}

static void draw_twin(void* user, const ScrimTwin* twin) {
    const Game* game = user;
    const HostActor* actors = twin->kind == SCRIM_TWIN_BLOCKER ? game->scene->blockers : game->scene->characters;
    renderer_draw_twin(&game->renderer, &actors[twin->index], twin->code, SCRIM_COVER_CODE);
}

static void draw_silhouettes(void* user) {
    Game* game = user;
    game->drawn = scrim_gl_draw(game->pass, game->look, &game->frame, draw_twin, game);
}

/* The silhouettes, and the post-processing round them. */
static bool finish_picture(Game* game, float pixel_ratio, const ScrimCharacter* characters,
                           const ScrimBlocker* blockers) {
    const HostScene* scene = game->scene;
    ScrimFrame* frame = &game->frame;
    scrim_frame_init(frame, sizeof *frame);
    frame->color = game->renderer.scene;
    frame->depth = game->renderer.depth;
    frame->viewport[2] = game->renderer.width;
    frame->viewport[3] = game->renderer.height;
    memcpy(frame->view, scene->view, sizeof frame->view);
    memcpy(frame->projection, scene->projection, sizeof frame->projection);
    frame->pixel_ratio = pixel_ratio;
    frame->delta_seconds = scene->delta_seconds;
    if (scene->view_target) frame->view_target = scene->view_target;
    frame->characters = characters;
    frame->character_count = scene->character_count;
    frame->blockers = blockers;
    frame->blocker_count = scene->blocker_count;

    ScrimPostFrame picture;
    scrim_post_frame_init(&picture, sizeof picture);
    picture.color = frame->color;
    picture.color_texture = game->renderer.color;
    picture.depth = frame->depth;
    memcpy(picture.viewport, frame->viewport, sizeof picture.viewport);
    memcpy(picture.view, frame->view, sizeof picture.view);
    memcpy(picture.projection, frame->projection, sizeof picture.projection);
    picture.pixel_ratio = pixel_ratio;
    picture.output = game->renderer.window;

    ScrimBool has_effects = 0;
    if (scrim_look_get_switch(game->look, "postProcessing", &has_effects) != SCRIM_OK) return false;
    if (!has_effects) draw_silhouettes(game);
    return scrim_post_draw(game->post, game->look, &picture, has_effects ? draw_silhouettes : NULL, game) == SCRIM_OK &&
           game->drawn == SCRIM_OK;
}

static bool play_frame(Game* game, HostPlayer* player, float pixel_ratio) {
    const HostScene* scene = game->scene;
    ScrimCharacter* characters = calloc(scene->character_count + 1, sizeof *characters);
    ScrimBlocker* blockers = calloc(scene->blocker_count + 1, sizeof *blockers);
    ScrimRail* rails = calloc(scene->character_count + 1, sizeof *rails);
    uint32_t rail_count = 0;
    bool fine = characters && blockers && rails && renderer_draw_scene(&game->renderer, scene);
    if (fine) {
        for (uint32_t i = 0; i < scene->character_count; ++i) describe_character(&characters[i], &scene->characters[i]);
        for (uint32_t i = 0; i < scene->blocker_count; ++i) describe_blocker(&blockers[i], &scene->blockers[i]);
        scrim_rail_init(rails, sizeof *rails);
        fine = finish_picture(game, pixel_ratio, characters, blockers) &&
               scrim_pass_read_rails(game->pass, rails, scene->character_count, &rail_count) == SCRIM_OK;
    }
    for (uint32_t i = 0; fine && i < rail_count; ++i)
        host_report_rail(player, rails[i].id, rails[i].drawn_pixels, rails[i].hidden_pixels, rails[i].shown);
    free(characters);
    free(blockers);
    free(rails);
    return fine;
}

bool host_play_in_context(HostPlayer* player, const HostRequest* request, uint8_t* picture,
                          ScrimFunction (*load_gl)(const char* name)) {
    Game game = {.drawn = SCRIM_OK};
    ScrimGlOptions options;
    scrim_gl_options_init(&options, sizeof options);
    options.load_gl = load_gl;

    bool fine = gladLoadGL(load_gl) &&
                renderer_open(&game.renderer, request->width, request->height, scrim_twin_snippet_glsl()) &&
                scrim_look_load(request->look, NULL, &game.look) == SCRIM_OK &&
                scrim_gl_pass_create(&options, &game.pass) == SCRIM_OK &&
                scrim_post_create(&options, &game.post) == SCRIM_OK;
    while (fine && (game.scene = host_next_frame(player))) fine = play_frame(&game, player, request->pixel_ratio);
    fine = fine && renderer_read_window(&game.renderer, picture);

    scrim_post_destroy(game.post);
    scrim_pass_destroy(game.pass);
    scrim_look_destroy(game.look);
    renderer_close(&game.renderer);
    return fine;
}
