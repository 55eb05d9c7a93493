// What every stage of the pass shares. core/silhouette/constants.hpp mirrors the blocks, and programs.cpp defines
// SLOT_VECTORS, MAX_STYLES and a 0 or 1 for each feature.

const int TILE = 16;  // Pixels a side, and the bits in a word.

// An owner is the code that a twin wrote: nobody, a cover, or FIRST_OWNER + a selected character's slot.
const uint NOBODY = 0u;
const uint COVER = 1u;
const uint FIRST_OWNER = 2u;
const uint OWNER_BITS = 0x1fffu;
const uint SEVERAL = OWNER_BITS;  // In place of the owner of a word or a tile that has more than one.
const uint HAS_COVER = 0x8000u;   // Beside a word's owner.

const int SPREAD_ROW = (SLOT_VECTORS + 15) / 16;  // The spread lies above the rails.

const int WHERE_HIDDEN = 0;
const int WHERE_SEEN = 1;

struct Style {
    vec3 fillColor;
    float fillOpacity;
    vec3 outlineColor;  // Times its intensity.
    float outlineOpacity;
    vec3 rimColor;  // Times its strength.
    float rimPower;
    float fillDetail;
    float outlineSoftness;
    float maxDistance;
    float occluderGap;
    int fillWhere;
    int outlineWhere;
    int fillBlend;
    int fillPattern;
    int radius;       // Buffer pixels.
    int patternSize;  // Buffer pixels.
    int mergeOutlines;
    float fadeSeconds;
    uint showShare;  // In SHARE_UNITs.
    uint releaseShare;
    uint holdTicks;
    uint padding;
};

layout(std140) uniform FrameBlock {
    mat4 unproject;  // (pixel centre, nearness, 1) to view space, with z as the distance along the view axis.
    ivec4 surveyed;  // The tiles outside this rectangle hold stale summaries.
    ivec2 origin;    // Of the viewport, in the host's targets.
    ivec2 size;
    vec2 depthToNearness;
    float depthStep;  // Of the scene's depth buffer; 0 for a float one.
    float logarithmicRange;
    float strength;
    float deltaSeconds;
    uint deltaTicks;
    int maxRadius;
    int tallyRow;  // Where the partial counts begin, above the summaries.
    int debugView;
    int perspective;
    uint loneOwner;  // The only selected character, or NOBODY. The spread leaves its opacity to the composite.
    Style styles[MAX_STYLES];
} frame;

layout(std140) uniform SlotBlock {
    uvec4 slots[SLOT_VECTORS];  // Each: the style's index, and the opacity in the upper 16 bits.
};

uniform usampler2D mask;       // Owner, shade and grazing, as twin.glsl packs them.
uniform sampler2D twinDepth;
uniform usampler2D words;      // See survey.frag.glsl.
uniform usampler2D tally;      // See summary.frag.glsl and count.frag.glsl.
uniform usampler2D spread;     // See spread.frag.glsl.
uniform usampler2D rails;      // See rail.frag.glsl.

uint slotEntry(uint owner) {
    uint slot = min(owner - FIRST_OWNER, uint(SLOT_VECTORS * 4 - 1));
    uvec4 four = slots[slot >> 2];
    uvec2 two = (slot & 2u) == 0u ? four.xy : four.zw;
    return (slot & 1u) == 0u ? two.x : two.y;
}

int styleIndex(uint owner) {
#if STYLES
    return int(slotEntry(owner) & 0xffu);
#else
    return 0;
#endif
}

// Of `owned`, the pixels that a layer covers.
uint pixelsWhere(int where, uint owned, uint hidden) {
    return owned & (where == WHERE_HIDDEN ? hidden : where == WHERE_SEEN ? ~hidden : owned);
}

// The owner of two sets of pixels together.
uint joinOwners(uint a, uint b) {
    return a == NOBODY || a == b ? b : b == NOBODY ? a : SEVERAL;
}

// Slots lie 64 to a row, in `rails` and among the partial counts.
ivec2 slotPlace(uint owner) {
    uint slot = owner - FIRST_OWNER;
    return ivec2(slot & 63u, slot >> 6);
}

// Nearness is depth that runs from 0 at the far plane to 1 at the near one. Floats are densest at 0, so distances
// computed from it keep all the precision that the buffer had.
float nearnessAt(sampler2D depth, ivec2 pixel) {
    return texelFetch(depth, pixel, 0).r * frame.depthToNearness.x + frame.depthToNearness.y;
}

// Only the mask's depth is wiped, which GPUs do several times faster, so its colour counts only where a twin is.
uint twinAt(ivec2 pixel) {
    uint twin = texelFetch(mask, pixel, 0).r;
    return nearnessAt(twinDepth, pixel) > 0.0 ? twin : NOBODY;
}

uint ownerAt(ivec2 pixel) {
    return twinAt(pixel) & OWNER_BITS;
}

// Metres along the view axis.
float distanceAt(ivec2 pixel, float nearness) {
#if LOGARITHMIC
    return exp2((1.0 - nearness) * frame.logarithmicRange) - 1.0;
#else
    vec4 point = frame.unproject * vec4(vec2(pixel) + 0.5, nearness, 1.0);
    return point.z / point.w;
#endif
}
