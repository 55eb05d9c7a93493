// Decides "hidden", and packs 16 pixels of a row into one word, a bit for each:
//   x  sources: the pixels that an outline grows from, should their owner's rail allow it
//   y  the hidden pixels
//   z  with one owner, its pixels; with SEVERAL, the first pixel of each run of one owner
//   w  the owner, for which only selected characters count, and HAS_COVER if any other twin is here

// The scene is given the benefit of one step of its depth buffer and of float rounding, so that a surface never
// hides itself.
float sceneNearness(ivec2 pixel) {
    float depth = sceneDepthAt(pixel);
    return nearnessOf(depth) - (frame.depthStep + depth * 1.2e-7);
}

// Resolved depth is one sample from somewhere in the pixel, while twins are sampled at its centre. So the twin counts
// as the nearest one round the pixel, which covers slopes and the edge of an arm, and the scene as the nearest
// surface that fills a 2 x 2 block here, which drops slivers that no twin's centre met, less half a pixel of its slope.
vec2 twinAndResolvedScene(ivec2 pixel) {
    float twin = 0.0;
    float around[9];
    for (int i = 0; i < 9; ++i) {
        ivec2 neighbour = clamp(pixel + ivec2(i % 3, i / 3) - 1, ivec2(0), frame.size - 1);
        twin = max(twin, twinNearness(neighbour));
        around[i] = sceneNearness(neighbour);
    }
    vec4 blocks = min(min(vec4(around[0], around[2], around[6], around[8]), around[4]),
                      min(vec2(around[1], around[7]).xxyy, vec2(around[3], around[5]).xyxy));
    // Of the two differences along an axis, the lesser is the surface's own slope even beside an edge.
    vec2 slope = min(abs(vec2(around[3], around[1]) - around[4]), abs(vec2(around[5], around[7]) - around[4]));
    return vec2(twin, max(max(blocks.x, blocks.y), max(blocks.z, blocks.w)) - 0.5 * (slope.x + slope.y));
}

bool isHidden(ivec2 pixel, float gap) {
    vec2 nearness = MULTISAMPLED ? twinAndResolvedScene(pixel) : vec2(twinNearness(pixel), sceneNearness(pixel));
    float between = distanceAt(pixel, nearness.x) - distanceAt(pixel, nearness.y);
    if (DEPTH_PROBE) return nearness.y > 0.0 && between > -gap;
    return nearness.y > nearness.x && between > gap;
}

// Of `owned`, the pixels that a style outlines.
uint sourcesOf(int style, uint owned, uint hidden) {
    return frame.styles[style].radius > 0 ? pixelsWhere(frame.styles[style].outlineWhere, owned, hidden) : 0u;
}

// `place` counts words across and pixels up.
uvec4 surveyWord(ivec2 place) {
    ivec2 first = place * ivec2(TILE, 1);
    // Much of a box is empty, and the twins' depth alone says so.
    float nearest = 0.0;
    for (int i = 0; i < TILE; ++i) nearest = max(nearest, twinNearness(first + ivec2(i, 0)));
    if (nearest == 0.0) return uvec4(0u);

    uint owned = 0u, starts = 0u, hidden = 0u, sources = 0u, cover = 0u;
    uint lowest = SEVERAL, highest = NOBODY, previous = NOBODY;
    uint owners[TILE];
    for (int i = 0; i < TILE; ++i) {
        uint owner = ownerAt(first + ivec2(i, 0));
        owners[i] = owner;
        owned |= owner >= FIRST_OWNER ? 1u << i : 0u;
        cover |= owner == COVER ? HAS_COVER : 0u;
        starts |= owner != previous ? 1u << i : 0u;
        lowest = owner >= FIRST_OWNER ? min(lowest, owner) : lowest;
        highest = max(highest, owner);
        previous = owner;
    }
    if (owned == 0u) return uvec4(0u, 0u, 0u, cover);

    // No branch a pixel: the fetches are then all in flight together.
    for (int i = 0; i < TILE; ++i) {
        int style = styleIndex(owners[i]);
        hidden |= isHidden(first + ivec2(i, 0), frame.styles[style].occluderGap) ? 1u << i : 0u;
        if (STYLES) sources |= sourcesOf(style, owned & (1u << i), hidden);
    }
    if (!STYLES) sources = sourcesOf(0, owned, hidden);
    return lowest == highest ? uvec4(sources, hidden & owned, owned, lowest | cover)
                             : uvec4(sources, hidden & owned, starts, SEVERAL | cover);
}
