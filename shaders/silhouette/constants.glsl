// What the CPU tells every step; core/silhouette/constants.hpp mirrors it.
//
// The files of this folder hold the pixel rules, once for all back ends. A back end's folder has its entry points, and
// a resources.glsl that follows this file and says where things are stored. Before this file a back end defines
// BLOCK(binding) and VARYING(location) as layout qualifiers, SEARCH as 1 if the search is compiled in, and a constant
// bool for each feature and for SEARCHING.

const int MAX_STYLES = 64;
const int MAX_CAPACITY = 4096;
const int TILE = 16;  // Pixels a side, and the bits in a word.

// An owner is the code that a twin wrote: nobody, a cover, or FIRST_OWNER + a selected character's slot.
const uint NOBODY = 0u;
const uint COVER = 1u;
const uint FIRST_OWNER = 2u;
const uint OWNER_BITS = 0x1fffu;
const uint SEVERAL = OWNER_BITS;  // In place of the owner of a word or a tile that has more than one.
const uint HAS_COVER = 0x8000u;   // Beside a word's owner.

const int WHERE_HIDDEN = 0;
const int WHERE_SEEN = 1;

// The first two parts of the spread's words to the left of one, at it and to its right.
struct SpreadRow {
    uvec3 layers;
    uvec3 contested;
};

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
    int smoothEdges;
};

BLOCK(0) uniform FrameBlock {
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
    int capacity;  // Every slot is below this.
    int debugView;
    int perspective;
    uint loneOwner;  // The only one that has a twin in this round, or NOBODY.
    int tinted;      // Whether anyone's tint is not white.
    Style styles[MAX_STYLES];
} frame;

BLOCK(1) uniform SlotBlock {
    uvec4 slots[MAX_CAPACITY / 4];  // Each: the style's index, ONLY_WATCHED, and the opacity in the upper 16 bits.
};

const uint ONLY_WATCHED = 0x100u;

// A twin may write any code at all, and must not make us read out of bounds.
uint slotOf(uint owner) {
    return min(owner - FIRST_OWNER, uint(frame.capacity - 1));
}
