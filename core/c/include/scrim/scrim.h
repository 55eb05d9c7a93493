/* Scrim for C99, and for every language that can call C: looks, the silhouette pass on OpenGL and on Vulkan, and
 * post-processing. It needs the headers of neither API. docs/c.md has a game loop to start from.
 *
 * Results   A function that can fail returns a ScrimResult, and has told a log why. It then leaves NULL in the handle
 *           or pointer that it would have given.
 * Handles   Looks, passes, targets and post-processors are numbers in a pointer's clothes, never used twice, so one
 *           that is null, destroyed or of another kind is refused. Destroying NULL does nothing.
 * Structs   Start each struct that you fill with its function, `scrim_frame_init(&frame, sizeof frame)`, which sets
 *           `size`, `type` and the defaults. One that was only zeroed is refused. Copies are as good as the original.
 *           Structs grow at the end alone: a program built with an older header gets the defaults of the members that
 *           it lacks, and one built with a newer header runs until it sets a member that the library lacks.
 * Lifetime  What you pass need only last for the call, but for callbacks and their `user`, which last as the handle.
 * Text      UTF-8, ended by a zero. A function that gives text takes `text, capacity, length`: it sets `*length`
 *           (without the zero; may be NULL) and, unless `text` is NULL, copies all of it or refuses.
 * Threads   Any number of calls may read a look at once. Every other use of a handle is one call at a time: a second,
 *           from another thread or from inside a callback, gets SCRIM_ERROR_IN_USE. Callbacks must return.
 * Memory    Once a view's characters have all been seen, its frames allocate nothing.
 */
#ifndef SCRIM_SCRIM_H
#define SCRIM_SCRIM_H

#include <stddef.h>
#include <stdint.h>

#ifndef SCRIM_API
#define SCRIM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Results and problems ---------------------------------------------------------------------------------------- */

/* 0 is false, and anything else true. */
typedef uint32_t ScrimBool;

typedef int32_t ScrimResult;
enum {
    SCRIM_OK = 0,
    SCRIM_ERROR_FAILED = 1,       /* A file, a value, a frame or the driver is at fault; the log has the problems. */
    SCRIM_ERROR_ARGUMENT = 2,     /* "bad-argument": a null pointer, a struct not started, a number with no meaning. */
    SCRIM_ERROR_HANDLE = 3,       /* "bad-handle" */
    SCRIM_ERROR_IN_USE = 4,       /* "in-use" */
    SCRIM_ERROR_TOO_SMALL = 5,    /* "too-small": the length or count that is needed has been set. */
    SCRIM_ERROR_UNSUPPORTED = 6,  /* "no-vulkan": the library was built without it. */
    SCRIM_ERROR_OUT_OF_MEMORY = 7 /* "out-of-memory" */
};

/* What becomes of an error in a file, a frame or the driver. Warnings are logged in both modes. A mistake in calling
 * (any result but SCRIM_ERROR_FAILED) and a bad value given to a look are refused and logged in both, every time. */
typedef int32_t ScrimMode;
enum {
    SCRIM_MODE_DEVELOPMENT = 0, /* It is logged, and the call returns SCRIM_ERROR_FAILED. */
    SCRIM_MODE_DEPLOYED = 1     /* It is logged once, the call returns SCRIM_OK, and the game goes on without it. */
};

enum { SCRIM_SEVERITY_WARNING = 0, SCRIM_SEVERITY_ERROR = 1 };

/* Good while the log runs. No string is NULL. */
typedef struct ScrimProblem {
    uint32_t size, type;
    int32_t severity;
    int32_t line, column; /* From 1; 0 if not known. */
    const char* code;     /* Stable, such as "out-of-range". docs/problems.md lists them. */
    const char* message;  /* A sentence for people. */
    const char* path;     /* The JSON path, if there is one. */
    const char* file;
    const char* text; /* All of it on one line, safe to print. */
} ScrimProblem;

typedef void (*ScrimLog)(void* user, const ScrimProblem* problem);

/* Receives the problems of handles that were given no log, and of calls refused before they reach a handle. With
 * NULL, as at first, they go to standard error. */
SCRIM_API void scrim_set_default_log(ScrimLog log, void* user);

/* The library's, such as "1.0.0". */
SCRIM_API const char* scrim_version(void);

/* ---- Looks ------------------------------------------------------------------------------------------------------- */

/* Everything that an artist tunes. It needs no GPU. docs/looks.md is the guide. */
typedef struct ScrimLook_* ScrimLook;

/* Wherever these are taken, NULL gives the defaults. */
typedef struct ScrimLookOptions {
    uint32_t size, type;
    ScrimMode mode; /* Deployed, a preset with an error gives its valid values, with the silhouette off. */
    void* user;     /* For the three callbacks. */
    ScrimLog log;
    /* Reads presets and their bases in place of the disk: a file's bytes, or NULL if there is none. `path` has forward
     * slashes. The bytes are copied at once, and then handed to `release_file` if there is one. */
    const void* (*read_file)(void* user, const char* path, size_t* size);
    void (*release_file)(void* user, const void* bytes);
} ScrimLookOptions;
SCRIM_API ScrimResult scrim_look_options_init(ScrimLookOptions* options, size_t size);

/* Loads a preset with its bases, or the built-in look of that name. */
SCRIM_API ScrimResult scrim_look_load(const char* file, const ScrimLookOptions* options, ScrimLook* look);
/* Loads a preset from `size` bytes. `file` may be NULL; it names the preset in problems, and places its base. */
SCRIM_API ScrimResult scrim_look_load_from_memory(const void* json, size_t size, const char* file,
                                                  const ScrimLookOptions* options, ScrimLook* look);
/* "neutral" is the one to build a look on in code. */
SCRIM_API ScrimResult scrim_look_built_in(const char* name, const ScrimLookOptions* options, ScrimLook* look);
/* From 0; NULL past the last. */
SCRIM_API const char* scrim_built_in_look_name(uint32_t index);
/* The copy has the same log, and follows no file. */
SCRIM_API ScrimResult scrim_look_copy(ScrimLook look, ScrimLook* copy);
SCRIM_API ScrimResult scrim_look_destroy(ScrimLook look);

/* For a look from scrim_look_load(): reads its files again, so call it a few times a second. A new look replaces values
 * that were set in code. In either mode a broken file is logged, once, and the last good look stays. `changed` may be
 * NULL. */
SCRIM_API ScrimResult scrim_look_reload_if_changed(ScrimLook look, ScrimBool* changed);

/* Gives `result`, which may be either of the others, `from` at 0 and `to` at 1. Numbers and colours glide, a section or
 * group that only one look has fades, and switches and choices change at 0.5. */
SCRIM_API ScrimResult scrim_look_blend(ScrimLook from, ScrimLook to, float amount, ScrimLook result);

/* Logs every problem of its values, such as a costly one that was set in code. `count` may be NULL. */
SCRIM_API ScrimResult scrim_look_validate(ScrimLook look, uint32_t* count);

/* A preset with every value and no base. */
SCRIM_API ScrimResult scrim_look_export(ScrimLook look, char* text, size_t capacity, size_t* length);

/* Values go by JSON path, and docs/look-reference.md has each one's range:
 *
 *     "characterSilhouette.outlineWidth"            a number
 *     "characterSilhouette.groups.enemy.fillColor"  a colour, of one group
 *     "toneMapping"                                 a choice, as text
 *     "bloom", "characterSilhouette.groups.enemy"   a switch: whether the section is on, or the group selected
 *     "characterSilhouette.groups.enemy.presence"   0..1, scales the group's characters; no file holds it
 *     "name"                                        text
 *
 * Setting a value turns its section on and selects its group, adding it if need be. A group starts as a copy of its
 * section's values, and does not follow them afterwards. A value that a file could not hold is refused, with the
 * problem that the file would get, and changes nothing. A section that is off reads as its defaults, and a group that
 * is not selected as its section. */
SCRIM_API ScrimResult scrim_look_get_number(ScrimLook look, const char* path, double* value);
SCRIM_API ScrimResult scrim_look_set_number(ScrimLook look, const char* path, double value);
SCRIM_API ScrimResult scrim_look_get_switch(ScrimLook look, const char* path, ScrimBool* on);
SCRIM_API ScrimResult scrim_look_set_switch(ScrimLook look, const char* path, ScrimBool on);
/* sRGB, as 0xRRGGBB. */
SCRIM_API ScrimResult scrim_look_get_color(ScrimLook look, const char* path, uint32_t* color);
SCRIM_API ScrimResult scrim_look_set_color(ScrimLook look, const char* path, uint32_t color);
/* Any value, as a file or a console spells it, without quotes: "0.55", "true", "#d9ccff", "teal", "stripes". */
SCRIM_API ScrimResult scrim_look_get_text(ScrimLook look, const char* path, char* text, size_t capacity,
                                          size_t* length);
SCRIM_API ScrimResult scrim_look_set_text(ScrimLook look, const char* path, const char* text);

SCRIM_API ScrimResult scrim_look_group_count(ScrimLook look, uint32_t* count);
SCRIM_API ScrimResult scrim_look_group_name(ScrimLook look, uint32_t index, char* text, size_t capacity,
                                            size_t* length);
/* Its characters are then treated as those with no group. */
SCRIM_API ScrimResult scrim_look_remove_group(ScrimLook look, const char* name);

enum {
    SCRIM_FIELD_SWITCH = 0,
    SCRIM_FIELD_NUMBER = 1,
    SCRIM_FIELD_WHOLE = 2,
    SCRIM_FIELD_COLOR = 3,
    SCRIM_FIELD_CHOICE = 4
};

/* One value of a look, for a game's own panel. It lasts as long as the library. */
typedef struct ScrimField {
    uint32_t size, type;
    int32_t kind;
    ScrimBool per_group; /* Whether groups have it too. */
    float min, max;      /* Of a number, both included. */
    const char* path;
    const char* label;
    const char* help;
    const char* unit;           /* "px", "m", "s", "deg", "stops", "/m" or "". */
    const char* const* choices; /* Ends with NULL. */
} ScrimField;

/* From 0; NULL past the last. */
SCRIM_API const ScrimField* scrim_field(uint32_t index);

/* An sRGB 0xRRGGBB in linear light, as a tint or a twin's base colour takes it. */
SCRIM_API ScrimResult scrim_color_to_linear(uint32_t color, float linear[3]);

/* ---- A frame, on any graphics API -------------------------------------------------------------------------------- */

/* The game's own name for a character: an entity id, an index or an address. */
typedef uint64_t ScrimCharacterId;
#define SCRIM_NO_CHARACTER UINT64_MAX

typedef int32_t ScrimOverride;
enum { SCRIM_FOLLOW_LOOK = 0, SCRIM_SELECT = 1, SCRIM_DESELECT = 2 };

typedef struct ScrimCharacter {
    uint32_t size, type;
    ScrimCharacterId id;
    /* A box in world space, metres, that holds the posed character. Left NaN, the default, the pass works on the whole
     * viewport: slower, and as right. */
    float bounds_min[3], bounds_max[3];
    float opacity;            /* 0..1, by default 1; scales its fill and outline. At 0 it draws no twin. */
    float tint[3];            /* Linear, each 0..16, by default 1; multiplies its fill, rim and outline. */
    ScrimOverride silhouette; /* For this frame, whatever the look and scrim_pass_set_override() say. */
    /* A house or a cart rather than a person: it goes on hiding the characters behind it, whose silhouettes draw over
     * its own. `characters: "all"` does not select it. */
    ScrimBool occluder;
    /* Gives it a rail even while it is not selected. It then takes a place of the pass's capacity. */
    ScrimBool watched;
    const char* group; /* A key of the look's `groups`, or NULL. */
} ScrimCharacter;
SCRIM_API ScrimResult scrim_character_init(ScrimCharacter* character, size_t size);

/* A part of the level that no silhouette shows through. */
typedef struct ScrimBlocker {
    uint32_t size, type;
    float bounds_min[3], bounds_max[3]; /* As a character's. */
} ScrimBlocker;
SCRIM_API ScrimResult scrim_blocker_init(ScrimBlocker* blocker, size_t size);

/* What a colour target stores. */
typedef int32_t ScrimEncoding;
enum {
    SCRIM_ENCODING_AUTOMATIC = 0, /* Linear for a float or an sRGB format, gamma for any other. */
    SCRIM_ENCODING_LINEAR = 1,    /* Linear light, or a format that converts to it when it blends. The fast path. */
    SCRIM_ENCODING_GAMMA = 2      /* sRGB-encoded in a format that does not convert, as most default framebuffers. */
};

/* How the scene's depth is stored, as a sum of these. Everything else is read from the projection. */
enum {
    SCRIM_DEPTH_REVERSED = 1,    /* Nearer is greater. */
    SCRIM_DEPTH_ZERO_TO_ONE = 2, /* Clip z runs from 0 to 1, as after glClipControl. In Vulkan it always does. */
    SCRIM_DEPTH_RESOLVED = 4     /* It was resolved from a multisampled buffer. */
};

/* Draws what the pass knows, opaque, in place of the silhouette. */
typedef int32_t ScrimDebugView;
enum {
    SCRIM_DEBUG_NONE = 0,
    SCRIM_DEBUG_OWNER = 1,  /* A hue for each selected character; grey for covers and the unselected. */
    SCRIM_DEBUG_HIDDEN = 2, /* Hidden pixels orange, seen ones blue. */
    SCRIM_DEBUG_DEPTH = 3,  /* The twins' distance, in bands of a metre. */
    SCRIM_DEBUG_LUMA = 4,   /* What `fillDetail` shades by. */
    SCRIM_DEBUG_LAYERS = 5  /* Fill and rim pure red, outline pure green, wherever they would be drawn. */
};

#define SCRIM_SAME_AS_COLOR UINT32_MAX
#define SCRIM_READ_CLOCK (-1e30f)

/* One view of one frame. */
typedef struct ScrimFrame {
    uint32_t size, type;
    /* OpenGL: the framebuffer to draw into, 0 for the default one. Only its first draw buffer is written. */
    uint32_t color;
    ScrimEncoding encoding;
    /* OpenGL: the scene's depth, a GL_TEXTURE_2D laid out like `color`, the fast path. With 0, the pass copies the
     * depth buffer of `depth_framebuffer`, by default SCRIM_SAME_AS_COLOR, which may be multisampled. */
    uint32_t depth, depth_framebuffer;
    uint32_t depth_flags;
    /* Above 0, shaders (the twins' too) write gl_FragDepth = log2(1 + w) / log2(1 + logarithmic_far). */
    float logarithmic_far;
    /* x, y, width and height in buffer pixels: from the lower left in OpenGL, from the upper left in Vulkan. */
    int32_t viewport[4];
    float view[16], projection[16]; /* Column-major, as the scene was drawn, jitter included. */
    float pixel_ratio;              /* Buffer pixels per logical pixel, by default 1. */
    /* Since this view's last frame, by default SCRIM_READ_CLOCK. 0 pauses, as do NaN and other negative steps. */
    float delta_seconds;
    float strength; /* 0..1, by default 1; scales everything drawn. */
    ScrimDebugView debug_view;
    ScrimCharacterId view_target; /* By default SCRIM_NO_CHARACTER. */
    /* OpenGL: promises that targets with the last frame's names still have its formats and sizes. The pass then does
     * not ask, which in a browser saves a round trip to the GPU's process. */
    ScrimBool targets_unchanged;
    uint32_t character_count, blocker_count;
    /* Every character, selected or not. One that leaves the list is forgotten, with its rail and its override. */
    const ScrimCharacter* characters;
    const ScrimBlocker* blockers;
} ScrimFrame;
SCRIM_API ScrimResult scrim_frame_init(ScrimFrame* frame, size_t size);

enum {
    SCRIM_NO_TWIN_CODE = 0, /* In ScrimTwins.codes, for a character that must not be drawn. */
    SCRIM_COVER_CODE = 1    /* Belongs to nobody: for parts that write the scene's depth but take no twin. */
};
enum { SCRIM_TWIN_CHARACTER = 0, SCRIM_TWIN_BLOCKER = 1 };

/* A request to draw one character or blocker again, with a shader that ends in scrimWriteTwin(). */
typedef struct ScrimTwin {
    uint32_t size, type;
    ScrimCharacterId id; /* The character's; 0 for a blocker. */
    int32_t kind;
    uint32_t index;         /* Into the frame's characters or blockers. */
    uint32_t code;          /* For scrimWriteTwin(). */
    ScrimBool wants_color;  /* Without it the base colour is not used, and need not be sampled. */
    ScrimBool wants_normal; /* The same for `facing`. */
} ScrimTwin;

/* A round of twins, good until the pass's next begin or finish. Their order matters only between equal depths, where
 * the last drawn wins. */
typedef struct ScrimTwins {
    uint32_t size, type;
    uint32_t count, code_count;
    ScrimBool wants_color, wants_normal; /* Whether any in the list does. */
    const ScrimTwin* const* list;
    /* The same request for instancing: a code for each of the frame's characters, to hand to
     * scrimWriteInstancedTwin(). Blockers are in `list` alone. */
    const uint32_t* codes;
} ScrimTwins;

/* It may read looks, and call scrim_pass_report_skipped_part(), scrim_pass_gpu_bytes() and scrim_vulkan_twin_area(). */
typedef void (*ScrimDrawTwin)(void* user, const ScrimTwin* twin);

/* GLSL (3.30, ES 3.00 and Vulkan's) for a twin's fragment shader. It declares the one output, and
 *
 *     void scrimWriteTwin(uint code, vec3 linearBaseColor, float facing);  // facing is dot(normal, toCamera)
 *     void scrimWriteInstancedTwin(uint code, vec3 linearBaseColor, float facing);  // discards at SCRIM_NO_TWIN_CODE
 */
SCRIM_API const char* scrim_twin_snippet_glsl(void);
/* The same for Vulkan in HLSL, where each returns the pixel shader's `uint : SV_Target`. NULL without Vulkan. */
SCRIM_API const char* scrim_twin_snippet_hlsl(void);

/* The counts and the state of a character that is selected or watched. */
typedef struct ScrimRail {
    uint32_t size, type;
    ScrimCharacterId id;
    uint32_t drawn_pixels, hidden_pixels;
    float hidden_share; /* 0..1; 0 off screen. */
    ScrimBool shown;
    float held_seconds; /* How long the condition for a flip has held; -1, the default, while it does not hold. */
    float fade;         /* 0..1; follows `shown` over `fadeSeconds`. */
} ScrimRail;
SCRIM_API ScrimResult scrim_rail_init(ScrimRail* rail, size_t size);

/* In the order in which they are tried. */
enum {
    SCRIM_STEP_LOOK = 0,
    SCRIM_STEP_SELECTION = 1,
    SCRIM_STEP_BOUNDS = 2,
    SCRIM_STEP_TWIN = 3,
    SCRIM_STEP_DEPTH = 4,
    SCRIM_STEP_SHARE = 5,
    SCRIM_STEP_HOLD = 6,
    SCRIM_STEP_NONE = 7
};

/* Why a character shows no silhouette, good until the pass's next diagnosis. A count is 0 if an earlier step failed. */
typedef struct ScrimDiagnosis {
    uint32_t size, type;
    int32_t failed;          /* SCRIM_STEP_NONE if it does show one. */
    uint32_t twin_pixels;    /* What its twin covers when drawn alone, bounds aside; */
    uint32_t bounded_pixels; /* of those, the ones within its bounds; */
    uint32_t depth_pixels;   /* and the ones where the scene's depth holds it or something nearer. */
    const char* step;        /* `failed` as a word: "look", "selection" and so on. */
    const char* message;     /* For people, with the numbers and the cure. */
    const ScrimRail* rail;   /* Among all the frame's twins. */
} ScrimDiagnosis;

/* ---- The pass, on any graphics API ------------------------------------------------------------------------------- */

/* The silhouettes of one view; a split screen takes one for each. docs/runtime.md is the guide. A frame comes after the
 * scene and before bloom and tone mapping. It is one call of the API's draw function, or its three moments apart:
 *
 *     const ScrimTwins* twins;
 *     for (scrim_gl_begin(pass, look, &frame, &twins); twins; scrim_pass_finish(pass, &twins)) draw_all(twins);
 *
 * There is one round of twins at most, or two while a selected occluder is on screen. */
typedef struct ScrimPass_* ScrimPass;

/* Paints what the round's twins drew, and gives the next round, or NULL when the frame is done. */
SCRIM_API ScrimResult scrim_pass_finish(ScrimPass pass, const ScrimTwins** twins);

/* Selects or deselects a character whatever the look says, until it leaves the frame's list. */
SCRIM_API ScrimResult scrim_pass_set_override(ScrimPass pass, ScrimCharacterId character, ScrimOverride silhouette);

/* Warns, once for each kind ("ribbon trail"), that the game skipped a part which it cannot draw as a twin. */
SCRIM_API ScrimResult scrim_pass_report_skipped_part(ScrimPass pass, const char* kind);

/* Who is hidden, without stalling the GPU: the rails of a frame at most three before the last one drawn (on Vulkan,
 * `frames_in_flight` before), by id. The first call starts the copying, so answers begin a few frames later.
 * Only `rails[0]` need be started. With `rails` NULL it only counts; room for every character is always enough. */
SCRIM_API ScrimResult scrim_pass_recent_rails(ScrimPass pass, ScrimRail* rails, uint32_t capacity, uint32_t* count);
/* One of those. Without one, `*rail` is off and `*found`, which may be NULL, is false. */
SCRIM_API ScrimResult scrim_pass_recent_rail(ScrimPass pass, ScrimCharacterId character, ScrimRail* rail,
                                             ScrimBool* found);
/* The exact rails of the last frame, in the order of its list: for editors and reports, not for a game's frame. On
 * OpenGL it waits for the GPU. On Vulkan the game must have waited for that frame's commands. */
SCRIM_API ScrimResult scrim_pass_read_rails(ScrimPass pass, ScrimRail* rails, uint32_t capacity, uint32_t* count);
/* Makes the next frame step on from these rails, and every other from off: for cuts, replays and scrubbing. */
SCRIM_API ScrimResult scrim_pass_restore_rails(ScrimPass pass, const ScrimRail* rails, uint32_t count);

/* What it holds on the GPU now. */
SCRIM_API ScrimResult scrim_pass_gpu_bytes(ScrimPass pass, size_t* bytes);

/* OpenGL: with its context current. Vulkan: once none of its frames is in flight, and before the device. */
SCRIM_API ScrimResult scrim_pass_destroy(ScrimPass pass);

/* ---- OpenGL 3.3, OpenGL ES 3.0 and WebGL2 ------------------------------------------------------------------------ */

typedef void (*ScrimFunction)(void);

/* For a pass or a post-processor. The context that it is created in must be current whenever it draws or reads. */
typedef struct ScrimGlOptions {
    uint32_t size, type;
    ScrimMode mode;
    /* A pass: the most selected characters to tell apart, 1..4096. With 0, the default, it grows as needed. */
    int32_t capacity;
    /* True by default. Off, GL state is left changed: for a game that sets all of its own before it draws again. */
    ScrimBool restore_gl_state;
    /* Such as glfwGetProcAddress or eglGetProcAddress. It must find OpenGL 1.1's functions too. */
    ScrimFunction (*load_gl)(const char* name);
    void* user;
    ScrimLog log;
} ScrimGlOptions;
SCRIM_API ScrimResult scrim_gl_options_init(ScrimGlOptions* options, size_t size);

/* A context that is too old is logged in either mode, and gives a pass that draws nothing. */
SCRIM_API ScrimResult scrim_gl_pass_create(const ScrimGlOptions* options, ScrimPass* pass);

/* Steps the rails and draws. `draw_twin` draws with the game's own program, vertex arrays and textures. The pass has
 * set the framebuffer, viewport, scissor, depth test and blending; culling and clip distances are as the game left
 * them. */
SCRIM_API ScrimResult scrim_gl_draw(ScrimPass pass, ScrimLook look, const ScrimFrame* frame, ScrimDrawTwin draw_twin,
                                    void* user);
/* Starts a frame. If it gives twins, draw them as `draw_twin` would, and call scrim_pass_finish(). */
SCRIM_API ScrimResult scrim_gl_begin(ScrimPass pass, ScrimLook look, const ScrimFrame* frame, const ScrimTwins** twins);

/* Optional, for a loading screen: has the driver start on the programs that the look needs for that frame's colour and
 * depth targets, and does not wait for them. It changes no rail and no pixel. */
SCRIM_API ScrimResult scrim_gl_prepare(ScrimPass pass, ScrimLook look, const ScrimFrame* frame);

/* Says why a character shows nothing. Call it just after a frame, with the same arguments. It changes no rail and no
 * pixel, but draws twins several times and waits for the GPU: it is for a debug key, not for every frame. */
SCRIM_API ScrimResult scrim_gl_diagnose(ScrimPass pass, ScrimLook look, const ScrimFrame* frame,
                                        ScrimCharacterId character, ScrimDrawTwin draw_twin, void* user,
                                        const ScrimDiagnosis** diagnosis);

/* After a context is lost and a new one made current: forgets the old objects without deleting them, and makes new
 * ones. Overrides stay; rails start off. */
SCRIM_API ScrimResult scrim_gl_context_restored(ScrimPass pass);

/* ---- Post-processing, on OpenGL ---------------------------------------------------------------------------------- */

/* Takes one view's scene to the finished picture, as the editor shows it. docs/post-processing.md is the guide. */
typedef struct ScrimPost_* ScrimPost;

/* Of each framebuffer, only the first draw buffer is read or written. Members with no word here are as ScrimFrame's. */
typedef struct ScrimPostFrame {
    uint32_t size, type;
    uint32_t color; /* The framebuffer that holds the scene. Depth of field blurs it in place. */
    /* The GL_TEXTURE_2D that `color` draws into, the fast path. With 0 the scene is copied, and may be multisampled. */
    uint32_t color_texture;
    ScrimEncoding encoding;
    uint32_t depth, depth_framebuffer; /* Only depth of field by distance reads them. */
    uint32_t depth_flags;
    float logarithmic_far;
    int32_t viewport[4];            /* Nothing outside it is read. */
    float view[16], projection[16]; /* Only depth of field needs them. */
    float pixel_ratio;
    /* In world space, the middle of the view target, which a look can keep sharp. Left NaN, the default, or behind the
     * camera, the look's own focus distance or band is used. */
    float focus_point[3];
    float blur_quality; /* Scales how many samples depth of field takes; above 0 and at most 4, by default 1. */
    uint32_t output;    /* The framebuffer for the picture. It may be `color`, at the price of a copy. */
    ScrimEncoding output_encoding;
    int32_t output_viewport[4]; /* Where the picture goes, stretched to fit. Left all -1, the default, `viewport`. */
    ScrimBool targets_unchanged;
} ScrimPostFrame;
SCRIM_API ScrimResult scrim_post_frame_init(ScrimPostFrame* frame, size_t size);

/* Deployed, an effect that cannot be drawn is logged and left out, and the picture is still written. */
SCRIM_API ScrimResult scrim_post_create(const ScrimGlOptions* options, ScrimPost* post);

/* Depth of field, then `draw_silhouettes`, then bloom, exposure, tone mapping, grade and vignette.
 *
 * `draw_silhouettes` may be NULL. It draws into the frame's `color`, most often with scrim_gl_draw(), and finds GL
 * state as the game left it. If the look's `postProcessing` is off it is not called, which earns one warning, and the
 * scene is only clamped and written to the output. */
SCRIM_API ScrimResult scrim_post_draw(ScrimPost post, ScrimLook look, const ScrimPostFrame* frame,
                                      void (*draw_silhouettes)(void* user), void* user);

SCRIM_API ScrimResult scrim_post_context_restored(ScrimPost post);
SCRIM_API ScrimResult scrim_post_gpu_bytes(ScrimPost post, size_t* bytes);
SCRIM_API ScrimResult scrim_post_destroy(ScrimPost post);

/* ---- Vulkan 1.1 and later ---------------------------------------------------------------------------------------- */

/* A frame is recorded outside any render pass, for one queue with graphics and compute, and submitted in its order. It
 * has all the barriers that it needs toward earlier and later commands. It leaves the bound pipelines, descriptor sets,
 * push constants, viewport and scissor changed. docs/vulkan.md is the guide.
 *
 * These are Vulkan's own types, so its handles go in without a cast. */
struct VkInstance_T;
struct VkPhysicalDevice_T;
struct VkDevice_T;
struct VkCommandBuffer_T;
struct VkAllocationCallbacks;
struct VkMemoryRequirements;
struct VkViewport;
struct VkRect2D;
#if UINTPTR_MAX == UINT64_MAX
typedef struct VkImage_T* ScrimVkImage;
typedef struct VkDeviceMemory_T* ScrimVkDeviceMemory;
typedef struct VkPipelineCache_T* ScrimVkPipelineCache;
typedef struct VkRenderPass_T* ScrimVkRenderPass;
#else
typedef uint64_t ScrimVkImage, ScrimVkDeviceMemory, ScrimVkPipelineCache, ScrimVkRenderPass;
#endif

/* Whether the library was built with Vulkan. If not, its calls return SCRIM_ERROR_UNSUPPORTED. */
SCRIM_API ScrimBool scrim_has_vulkan(void);

/* A block from the game's own allocator. It arrives started, and empty. */
typedef struct ScrimVulkanMemory {
    uint32_t size, type;
    ScrimVkDeviceMemory memory; /* Leave it null if there is none to be had. */
    uint64_t offset;
    void* handle; /* The game's own, such as a VmaAllocation. */
} ScrimVulkanMemory;

typedef struct ScrimVulkanOptions {
    uint32_t size, type;
    ScrimMode mode;
    int32_t capacity; /* As on OpenGL. */
    /* 1..8, by default 3. When a frame begins, the GPU must have finished this pass's frame of that many before. */
    int32_t frames_in_flight;
    /* Draws the twins in vkCmdBeginRendering, not in a render pass. The device must have that feature enabled. */
    ScrimBool dynamic_rendering;
    /* The twins come in secondary command buffers, which set scrim_vulkan_twin_area() themselves. */
    ScrimBool secondary_twins;
    ScrimVkPipelineCache pipeline_cache;
    ScrimFunction get_instance_proc_addr; /* (ScrimFunction)vkGetInstanceProcAddr; Scrim links no loader. */
    struct VkInstance_T* instance;
    struct VkPhysicalDevice_T* physical_device;
    struct VkDevice_T* device;
    const struct VkAllocationCallbacks* allocator; /* It must last as long as the pass and its targets. */
    void* user;                                    /* For the three callbacks. */
    ScrimLog log;
    /* Both or neither. The pass takes a few large blocks, and never maps them. Without, it calls vkAllocateMemory. */
    void (*allocate_memory)(void* user, const struct VkMemoryRequirements* requirements, ScrimVulkanMemory* memory);
    void (*free_memory)(void* user, const ScrimVulkanMemory* memory);
} ScrimVulkanOptions;
SCRIM_API ScrimResult scrim_vulkan_options_init(ScrimVulkanOptions* options, size_t size);

SCRIM_API ScrimResult scrim_vulkan_pass_create(const ScrimVulkanOptions* options, ScrimPass* pass);

/* What the pipelines of twins are built for. They have one sample, write the one colour attachment without blending,
 * test and write depth with LESS_OR_EQUAL (GREATER_OR_EQUAL under reversed Z), and have dynamic viewport and
 * scissor. */
typedef struct ScrimVulkanTwinFormats {
    uint32_t size, type;
    int32_t color, depth;          /* VkFormat */
    ScrimVkRenderPass render_pass; /* Subpass 0. Null with `dynamic_rendering`. */
} ScrimVulkanTwinFormats;

/* They last as long as the pass. */
SCRIM_API ScrimResult scrim_vulkan_twin_formats(ScrimPass pass, const ScrimVulkanTwinFormats** formats);

/* The game's colour and depth: the first level and one layer of two 2D images. */
typedef struct ScrimVulkanImages {
    uint32_t size, type;
    ScrimVkImage color, depth;
    int32_t color_format, depth_format; /* VkFormat */
    /* As they were created. Depth needs SAMPLED. Colour needs COLOR_ATTACHMENT, and if gamma-encoded TRANSFER_SRC. */
    uint32_t color_usage, depth_usage;
    int32_t color_layout, depth_layout;    /* The VkImageLayout that each is in when a frame begins, and is left in. */
    uint32_t color_samples, depth_samples; /* By default 1. */
    uint32_t color_layer, depth_layer;
    uint32_t width, height; /* Of both; the smaller, if they differ. */
    /* The scene is drawn with a viewport of negative height, so its projection's y points up, as OpenGL's. */
    ScrimBool flipped_viewport;
} ScrimVulkanImages;
SCRIM_API ScrimResult scrim_vulkan_images_init(ScrimVulkanImages* images, size_t size);

/* The pass's views of those. Make one wherever you make a framebuffer, such as for each image of a swapchain. Any pass
 * on the same device may draw to it. Deployed, a mistake gives one that nothing is drawn to. */
typedef struct ScrimVulkanTarget_* ScrimVulkanTarget;
SCRIM_API ScrimResult scrim_vulkan_target_create(ScrimPass pass, const ScrimVulkanImages* images,
                                                 ScrimVulkanTarget* target);
/* Once no frame in flight uses it, and before its images and the device. */
SCRIM_API ScrimResult scrim_vulkan_target_destroy(ScrimVulkanTarget target);

/* Records a frame. `draw_twin` binds the game's own pipeline and records its draws. The pass has begun rendering and
 * set the viewport and the scissor, the same way up as the scene's. */
SCRIM_API ScrimResult scrim_vulkan_draw(ScrimPass pass, struct VkCommandBuffer_T* commands, ScrimVulkanTarget target,
                                        ScrimLook look, const ScrimFrame* frame, ScrimDrawTwin draw_twin, void* user);
/* Starts a frame. If it gives twins, record them as `draw_twin` would, and call scrim_pass_finish(). */
SCRIM_API ScrimResult scrim_vulkan_begin(ScrimPass pass, struct VkCommandBuffer_T* commands, ScrimVulkanTarget target,
                                         ScrimLook look, const ScrimFrame* frame, const ScrimTwins** twins);
/* Of the round of twins that is being recorded. Several threads may ask at once. */
SCRIM_API ScrimResult scrim_vulkan_twin_area(ScrimPass pass, struct VkViewport* viewport, struct VkRect2D* scissor);

/* As scrim_gl_diagnose(). After each trial it calls `flush`, which ends `commands`, submits it, waits for it and begins
 * it again. */
SCRIM_API ScrimResult scrim_vulkan_diagnose(ScrimPass pass, struct VkCommandBuffer_T* commands,
                                            ScrimVulkanTarget target, ScrimLook look, const ScrimFrame* frame,
                                            ScrimCharacterId character, ScrimDrawTwin draw_twin,
                                            void (*flush)(void* user), void* user, const ScrimDiagnosis** diagnosis);

#ifdef __cplusplus
}
#endif

#endif
