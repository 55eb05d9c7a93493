// Where OpenGL keeps what the steps read. Each is a texture that an earlier draw wrote.

uniform usampler2D mask;
uniform sampler2D twinDepth;
uniform usampler2D words;
uniform usampler2D tally;   // The tiles' summaries, and above them the partial counts.
uniform usampler2D rails;
uniform usampler2D spread;  // Above the rows that rails take, since it may share their texture.
uniform usampler2D edges;   // The same, in the other texture of rails.
uniform sampler2D host;     // The scene's depth for the survey, and the target's copy for the paint.

const uint SURVEYED = 0x80000000u;  // Beside a summary's owner. Tiles between the blocks are cleared.

// Slots lie 64 to a row.
ivec2 slotPlace(uint owner) {
    uint slot = slotOf(owner);
    return ivec2(slot & 63u, slot >> 6);
}

ivec2 railPlace(uint owner) {
    return slotPlace(owner) * ivec2(1, 2);
}

ivec2 countsPlace(uint owner) {
    return slotPlace(owner) * TILE + ivec2(0, (frame.size.y + TILE - 1) >> 4);
}

// A tile's 16 words lie in 4 x 4 texels. The fragments that a GPU runs together then have the same work to do.
ivec2 texelOfWord(ivec2 place) { return ivec2(place.x << 2 | place.y & 3, place.y >> 2); }
ivec2 wordOfTexel(ivec2 texel) { return ivec2(texel.x >> 2, texel.y << 2 | texel.x & 3); }

// It leaves room for spreadRowAt() to read past every side.
ivec2 spreadOrigin() {
    return ivec2(8, (frame.capacity + 255) >> 8 << 3);
}

ivec2 pixelOf(ivec2 targetTexel) { return targetTexel - frame.origin; }
vec4 targetCopyAt(ivec2 targetTexel) { return texelFetch(host, targetTexel, 0); }
float sceneDepthAt(ivec2 pixel) { return texelFetch(host, pixel + frame.origin, 0).r; }
uint maskAt(ivec2 pixel) { return texelFetch(mask, pixel, 0).r; }
float twinDepthAt(ivec2 pixel) { return texelFetch(twinDepth, pixel, 0).r; }
uvec4 wordAt(ivec2 place) { return texelFetch(words, texelOfWord(place), 0); }
uvec2 summaryAt(ivec2 tile) { return texelFetch(tally, tile, 0).xy & uvec2(~0u, ~SURVEYED); }
uvec4 spreadAt(ivec2 place) { return texelFetch(spread, spreadOrigin() + texelOfWord(place), 0); }
uvec4 edgesAt(ivec2 place) { return texelFetch(edges, spreadOrigin() + texelOfWord(place), 0); }
uvec4 railOf(uint owner) { return texelFetch(rails, railPlace(owner), 0); }
vec3 tintOf(uint owner) { return uintBitsToFloat(texelFetch(rails, railPlace(owner) + ivec2(0, 1), 0).xyz); }

// `dy` rows up, which is a constant: rows four apart then share most of their address.
SpreadRow spreadRowAt(ivec2 place, int dy) {
    ivec2 texel = spreadOrigin() + texelOfWord(place + ivec2(0, dy & 3)) + ivec2(0, dy >> 2);
    uvec4 left = texelFetchOffset(spread, texel, 0, ivec2(-4, 0)), own = texelFetch(spread, texel, 0);
    uvec4 right = texelFetchOffset(spread, texel, 0, ivec2(4, 0));
    return SpreadRow(uvec3(left.x, own.x, right.x), uvec3(left.y, own.y, right.y));
}

bool isSurveyed(ivec2 tile) {
    ivec2 inside = clamp(tile, frame.surveyed.xy, frame.surveyed.zw - 1);
    return all(bvec3(equal(tile, inside), texelFetch(tally, inside, 0).y >= SURVEYED));
}

// Whether the spread runs before the rails can be read, and so leaves the lone owner's opacity to the paint.
bool spreadIgnoresRails() { return frame.loneOwner != NOBODY; }
