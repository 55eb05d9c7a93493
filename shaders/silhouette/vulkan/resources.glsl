// Where Vulkan keeps what the steps read; core/silhouette_vulkan/layout.hpp mirrors it. Images count their rows from
// the top and the pass from the bottom, so that patterns and ties fall where they do in OpenGL.

// The lists of quads that the spread leaves for the paint's draws.
const int SETTLED = 0;
const int CONTESTED = 1;
const int MULTIPLIED = 2;
const int LISTS = 3;

layout(std430, binding = 2) readonly buffer Upload {
    uint members;
    uint reachStride;  // Words to a row of tiles.
    uint firstReachWord;
    uint padding;
    uint words[];  // A silhouette::SlotRecord for each member, and then the reach, a bit for each tile.
} upload;

layout(std430, binding = 3) ACCESS buffer State {
    uvec4 draws[LISTS];  // VkDrawIndirectCommand.
    uvec2 counts[MAX_CAPACITY];  // Zeros between rounds.
    uvec4 rails[MAX_CAPACITY];
    vec4 tints[MAX_CAPACITY];
} state;

// For all the viewport's tiles: their words, their spread, their edges, their summaries, and two cells for a quad in
// each list.
layout(std430, binding = 4) ACCESS buffer Cells {
    uvec4 cells[];
};

// The same memory. A word's parts have 16 bits, so it takes half a cell.
layout(std430, binding = 4) ACCESS buffer Words {
    uvec2 halfCells[];
};

layout(binding = 6) uniform usampler2D mask;
layout(binding = 7) uniform sampler2D twinDepth;
#if SAMPLED_DEPTH
layout(binding = 8) uniform sampler2DMS sceneDepth;
#else
layout(binding = 8) uniform sampler2D sceneDepth;
#endif
layout(binding = 9) uniform sampler2D targetCopy;

ivec2 tileGrid() { return (frame.size + TILE - 1) >> 4; }
int tileCount() { return tileGrid().x * tileGrid().y; }
int tileIndex(ivec2 tile) { return tile.y * tileGrid().x + tile.x; }

int wordIndex(ivec2 place) { return tileIndex(ivec2(place.x, place.y >> 4)) * TILE + (place.y & (TILE - 1)); }
int spreadCell(ivec2 place) { return 8 * tileCount() + wordIndex(place); }
int edgesCell(ivec2 place) { return (8 + TILE) * tileCount() + wordIndex(place); }
int summaryCell(ivec2 tile) { return (8 + 2 * TILE) * tileCount() + tileIndex(tile); }
int quadCell(int list, int quad) { return (8 + 2 * TILE + 1 + 2 * list) * tileCount() + 2 * quad; }

bool inReach(ivec2 tile) {
    if (tile.x >= frame.surveyed.z) return false;
    uint word = upload.words[upload.firstReachWord + uint(tile.y) * upload.reachStride + uint(tile.x >> 5)];
    return (word >> (tile.x & 31) & 1u) != 0u;
}

bool isSurveyed(ivec2 tile) {
    return tile == clamp(tile, frame.surveyed.xy, frame.surveyed.zw - 1) && inReach(tile);
}

// The mask is whole tiles high, with the viewport at its bottom.
ivec2 maskTexel(ivec2 pixel) { return ivec2(pixel.x, tileGrid().y * TILE - 1 - pixel.y); }

ivec2 pixelOf(ivec2 targetTexel) {
    return ivec2(targetTexel.x - frame.origin.x, frame.origin.y + frame.size.y - 1 - targetTexel.y);
}

float sceneDepthAt(ivec2 pixel) {
    ivec2 inside = min(pixel, frame.size - 1);
    return texelFetch(sceneDepth, frame.origin + ivec2(inside.x, frame.size.y - 1 - inside.y), 0).r;
}

vec4 targetCopyAt(ivec2 targetTexel) { return texelFetch(targetCopy, targetTexel - frame.origin, 0); }
uint maskAt(ivec2 pixel) { return texelFetch(mask, maskTexel(pixel), 0).r; }
float twinDepthAt(ivec2 pixel) { return texelFetch(twinDepth, maskTexel(pixel), 0).r; }
uvec4 wordAt(ivec2 place) { return halfCells[wordIndex(place)].xxyy >> uvec4(0, 16, 0, 16) & 0xffffu; }
uvec2 summaryAt(ivec2 tile) { return cells[summaryCell(tile)].xy; }
uvec4 spreadAt(ivec2 place) { return cells[spreadCell(place)]; }
uvec4 edgesAt(ivec2 place) { return cells[edgesCell(place)]; }
uvec4 railOf(uint owner) { return state.rails[slotOf(owner)]; }
vec3 tintOf(uint owner) { return state.tints[slotOf(owner)].rgb; }
bool spreadIgnoresRails() { return false; }

// `dy` rows up.
SpreadRow spreadRowAt(ivec2 place, int dy) {
    ivec3 x = clamp(place.x + ivec3(-1, 0, 1), frame.surveyed.x, frame.surveyed.z - 1);
    int y = clamp(place.y + dy, frame.surveyed.y * TILE, frame.surveyed.w * TILE - 1);
    uvec4 left = spreadAt(ivec2(x.x, y)), own = spreadAt(ivec2(x.y, y)), right = spreadAt(ivec2(x.z, y));
    return SpreadRow(uvec3(left.x, own.x, right.x), uvec3(left.y, own.y, right.y));
}
