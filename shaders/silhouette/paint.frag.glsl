// Paints the fill, the rim and the outline, so that each pixel of the target blends once. One draw takes the pixels
// that the spread has settled, and another, which is SEARCHING, the contested ones.
layout(location = 0) out vec4 color;

VARYING(0) flat in vec2 loneOpacity;  // Of the outline and the fill; 1 where the spread has applied it.

const int BLEND_NORMAL = 0;
const int BLEND_MULTIPLY = 2;

// What becomes of a pixel: added + kept * (1 - coverage) * pixel.
struct Paint {
    vec3 added;
    float coverage;
    vec3 kept;
    bool smoothed;  // Whether its style asks for smooth edges.
};

const Paint NO_PAINT = Paint(vec3(0.0), 0.0, vec3(1.0), false);

bool patternCovers(ivec2 pixel, int style) {
    if (!PATTERN) return true;
    int size = frame.styles[style].patternSize;
    ivec2 cell = pixel / size;
    // Dots are `size` wide, in staggered rows, with half their width between them.
    int pitch = size + (size + 1) / 2;
    ivec2 inDot = ivec2(pixel.x + (pixel.y / pitch & 1) * (pitch / 2), pixel.y) % pitch * 2 - (size - 1);
    bvec4 covers = bvec4(true, ((cell.x + cell.y) & 1) == 0, ((pixel.x + pixel.y) / size & 1) == 0,
                         lengthSquared(inDot) <= size * size);
    return covers[frame.styles[style].fillPattern];
}

// 1 up to maxDistance, and 0 from a tenth beyond it.
float distanceFade(ivec2 pixel, int style) {
    if (!MAX_DISTANCE) return 1.0;
    float limit = frame.styles[style].maxDistance;
    float metres = distanceAt(pixel, twinNearness(pixel));
    // Under perspective the straight distance counts, so that turning the camera fades nobody.
    vec3 ray = (frame.unproject * vec4(vec2(pixel) + 0.5, 0.5, 1.0)).xyz;
    if (frame.perspective != 0) metres *= length(ray) / abs(ray.z);
    return limit > 0.0 ? clamp(11.0 - 10.0 * metres / limit, 0.0, 1.0) : 1.0;
}

bool hiddenAt(ivec2 pixel) {
    return (wordAt(ivec2(pixel.x / TILE, pixel.y)).y >> (pixel.x % TILE) & 1u) != 0u;
}

float shadeOf(uint twin) {
    return float(twin >> 13 & 0xffu) / 255.0;
}

vec3 tintFor(uint owner) {
    return (SEARCHING ? frame.tinted != 0 : TINTED) ? tintOf(owner) : vec3(1.0);
}

Paint fill(ivec2 pixel, uint twin, int style, vec3 tint, float opacity) {
    Paint paint = NO_PAINT;
    paint.smoothed = opacity > 0.0 && frame.styles[style].smoothEdges != 0;
    opacity *= distanceFade(pixel, style);
    float alpha = patternCovers(pixel, style) ? opacity * frame.styles[style].fillOpacity : 0.0;
    vec3 shaded = frame.styles[style].fillColor * tint * mix(1.0, 0.42 + 0.8 * shadeOf(twin), frame.styles[style].fillDetail);
    int blend = frame.styles[style].fillBlend;
    if (blend == BLEND_MULTIPLY) {
        paint.kept = mix(vec3(1.0), shaded, alpha);
    } else {
        paint.added = shaded * alpha;
        paint.coverage = blend == BLEND_NORMAL ? alpha : 0.0;
    }
    if (RIM) {
        float grazing = max(float(twin >> 21) / 2047.0, 1e-30);
        paint.added += frame.styles[style].rimColor * tint * pow(grazing, frame.styles[style].rimPower) * opacity;
    }
    return paint;
}

Paint fillByOwner(ivec2 pixel, uint twin) {
    uint owner = max(twin & OWNER_BITS, FIRST_OWNER);
    int style = styleIndex(owner);
    int where = frame.styles[style].fillWhere;
    bool lit = (twin & OWNER_BITS) >= FIRST_OWNER && where != (hiddenAt(pixel) ? WHERE_SEEN : WHERE_HIDDEN);
    return fill(pixel, twin, style, tintFor(owner), lit ? max(layerOpacity(owner, where), 0.0) : 0.0);
}

struct Line {
    int style;
    vec3 tint;
    float opacity;
};

Paint outlined(Paint paint, Line line) {
    float alpha = frame.styles[line.style].outlineOpacity * line.opacity;
    paint.added = mix(paint.added, frame.styles[line.style].outlineColor * line.tint, alpha);
    paint.coverage = mix(paint.coverage, 1.0, alpha);
    paint.smoothed = alpha > 0.0 ? frame.styles[line.style].smoothEdges != 0 : paint.smoothed;
    return paint;
}

#if SEARCH
const Line NO_LINE = Line(0, vec3(0.0), 0.0);

Line searchedLine(ivec2 pixel, uint owner) {
    Source source = findSource(pixel, owner);
    if (source.cost > 0) return NO_LINE;
    if (owner != NOBODY) {
        float here = distanceAt(pixel, twinNearness(pixel));
        if (here <= distanceAt(source.pixel, twinNearness(source.pixel))) return NO_LINE;
    }
    int style = styleIndex(source.owner);
    float opacity = layerOpacity(source.owner, frame.styles[style].outlineWhere);
    if (SOFT) {
        // It reaches 0 half a pixel past the last centre that it covers, so that a softness of 0 is the hard outline.
        float radius = float(frame.styles[style].radius);
        float inside = radius + 0.5 - length(vec2(source.pixel - pixel));
        opacity *= smoothstep(0.0, frame.styles[style].outlineSoftness * radius + 0.5, inside);
    }
    return Line(style, tintFor(source.owner), opacity * distanceFade(source.pixel, style));
}
#endif

bool leavesAlone(Paint paint) {
    return paint.coverage == 0.0 && paint.added == vec3(0.0) && paint.kept == vec3(1.0);
}

#if SEARCH
// In the order of scrim::DebugView.
Paint debugPaint(ivec2 pixel, uint twin, Paint filled, Line line) {
    bool hasLine = line.opacity * frame.styles[line.style].outlineOpacity > 0.0;
    uint owner = twin & OWNER_BITS;
    bool selected = owner >= FIRST_OWNER;
    vec3 shown = vec3(0.2);
    bool covered = owner != NOBODY;
    if (frame.debugView == 1 && selected) {
        shown = 0.5 + 0.45 * cos(float(owner) * 2.4 + vec3(0.0, 2.1, 4.2));  // Hues a golden angle apart.
    } else if (frame.debugView == 2 && selected) {
        shown = hiddenAt(pixel) ? vec3(1.0, 0.3, 0.02) : vec3(0.03, 0.25, 0.9);
    } else if (frame.debugView == 3) {
        shown = vec3(1.0 - 0.95 * fract(distanceAt(pixel, twinNearness(pixel))));
    } else if (frame.debugView == 4) {
        shown = vec3(shadeOf(twin) * shadeOf(twin));
    } else if (frame.debugView == 5) {
        shown = hasLine ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0);
        covered = hasLine || !leavesAlone(filled);
    }
    if (!covered) return NO_PAINT;  // WebGL allows no ?: between structs.
    return Paint(shown, 1.0, vec3(1.0), false);
}
#endif

vec3 decodeSrgb(vec3 encoded) {
    return mix(pow((encoded + 0.055) / 1.055, vec3(2.4)), encoded / 12.92, lessThanEqual(encoded, vec3(0.04045)));
}

vec3 encodeSrgb(vec3 light) {
    return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, light * 12.92, lessThanEqual(light, vec3(0.0031308)));
}

uint bitOf(ivec2 pixel) {
    return 1u << (pixel.x & (TILE - 1));
}

ivec2 placeOf(ivec2 pixel) {
    return ivec2(pixel.x >> 4, pixel.y);
}

// Of a spread's word: whether it gives the pixel the line, and whether the fill. A settled pixel has one at most.
bvec2 layersIn(uvec4 word, ivec2 pixel) {
    uint bits = word.x >> (pixel.x & (TILE - 1));
    return bvec2((bits & 1u) != 0u, (bits & 0x10001u) == 0x10000u);
}

int styleIn(uvec4 word, bool ofLine) {
    return STYLES ? int(word.y >> (ofLine ? 16 : 24) & 0xffu) : 0;
}

// A word that has no such layer may name any slot, and an unused one holds no tint.
vec3 tintIn(uint owner, float opacity) {
    vec3 tint = tintFor(owner);
    return opacity > 0.0 ? tint : vec3(1.0);
}

Line settledLine(uvec4 word, float share) {
    float opacity = float(word.z & 0xffffu) / 65535.0 * loneOpacity.x * share;
    return Line(styleIn(word, true), tintIn(word.w & 0xffffu, opacity), opacity);
}

Paint settledFill(ivec2 pixel, uvec4 word, float share) {
    float opacity = float(word.z >> 16) / 65535.0 * loneOpacity.y * share;
    return fill(pixel, maskAt(pixel), styleIn(word, false), tintIn(word.w >> 16, opacity), opacity);
}

Paint paintAt(ivec2 pixel, uvec4 word) {
    if (MULTIPLY_ONLY) return fillByOwner(pixel, twinAt(pixel));
    bool hasLine = layersIn(word, pixel).x;
#if SEARCH
    if (SEARCHING) {
        uint twin = twinAt(pixel);
        Paint paint = fillByOwner(pixel, twin);
        Line line = NO_LINE;
        if (hasLine) line = searchedLine(pixel, twin & OWNER_BITS);
        if (DEBUG_VIEW) return debugPaint(pixel, twin, paint, line);
        return outlined(paint, line);
    }
#endif
    if (hasLine) return outlined(NO_PAINT, settledLine(word, 1.0));
    return settledFill(pixel, word, 1.0);
}

bool asksForSmoothing(uvec4 word, bvec2 layers) {
    return any(layers) && frame.styles[styleIn(word, layers.x)].smoothEdges != 0;
}

uint nibbleOf(ivec2 pixel, uvec4 shares) {
    return ((pixel.x & 8) == 0 ? shares.x : shares.y) >> (pixel.x & 7) * 4;
}

// The neighbour that a pixel takes its share from.
ivec2 neighbourOf(ivec2 pixel, uvec4 shares) {
    int way = int((nibbleOf(pixel, shares) & FORWARD) >> 2) - 1;
    int vertical = int(shares.z >> (pixel.x & 7) * 4 + (pixel.x >> 3 & 1) & 1u);
    return clamp(pixel + way * ivec2(1 - vertical, vertical), ivec2(0), frame.size - 1);
}

// Of two settled pixels. Each layer is worked out once, for the one that has it.
Paint settledMix(ivec2 pixel, uvec4 word, uvec4 shares, float share) {
    bvec2 own = layersIn(word, pixel);
    vec2 cover = vec2(own);
    uvec4 lined = word, filled = word;
    if (share > 0.0) {
        ivec2 neighbour = neighbourOf(pixel, shares);
        uvec4 beside = spreadAt(placeOf(neighbour));
        bvec2 other = layersIn(beside, neighbour);
        if (!STYLES || asksForSmoothing(word, own) || asksForSmoothing(beside, other)) cover = mix(cover, vec2(other), share);
        lined = own.x ? word : beside;
        filled = own.y ? word : beside;
        pixel = own.y ? pixel : neighbour;
    }
    Paint paint = settledFill(pixel, filled, cover.y);
    Paint line = outlined(NO_PAINT, settledLine(lined, cover.x));
    return Paint(paint.added + line.added, paint.coverage + line.coverage, paint.kept, true);
}

// With a share of a neighbour's, as smooth.glsl has it.
Paint smoothPaintAt(ivec2 pixel, uvec4 word, uvec4 shares) {
    float share = float(nibbleOf(pixel, shares) & 7u) / 15.0;
    if (!SEARCHING && !MULTIPLY_ONLY) return settledMix(pixel, word, shares, share);
    // The loop keeps the shader to one copy of paintAt(). Lavapipe 22.3 miscompiles it as a do-while.
    Paint paint = NO_PAINT;
    for (int taken = 0; taken < (share > 0.0 ? 2 : 1); ++taken) {
        ivec2 at = taken == 0 ? pixel : neighbourOf(pixel, shares);
        Paint found = paintAt(at, spreadAt(placeOf(at)));
        float weight = taken == 0 ? 1.0 : !STYLES || paint.smoothed || found.smoothed ? share : 0.0;
        paint = Paint(mix(paint.added, found.added, weight), mix(paint.coverage, found.coverage, weight),
                      mix(paint.kept, found.kept, weight), found.smoothed);
    }
    return paint;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy), pixel = pixelOf(texel);
    uvec4 word = spreadAt(placeOf(pixel)), shares = SMOOTH ? edgesAt(placeOf(pixel)) : uvec4(0u);
    uint toPaint = SMOOTH ? shares.w : pixelsToPaint(word);
    bool contested = (toPaint >> 16 & bitOf(pixel)) != 0u, settled = !contested && (toPaint & bitOf(pixel)) != 0u;
    if (!(DEBUG_VIEW || MULTIPLY_ONLY || (SEARCHING ? contested : settled))) discard;

    Paint paint;
    if (SMOOTH) {
        paint = smoothPaintAt(pixel, word, shares);
    } else {
        paint = paintAt(pixel, word);
    }
    if (MULTIPLY_ONLY) {
        if (paint.kept == vec3(1.0)) discard;
        color = vec4(paint.kept, 1.0);
        return;
    }
    color = vec4(paint.added, paint.coverage);
    // Where the GPU blends, `kept` has had its own draw. No part of `color` is negative.
    if (GAMMA ? leavesAlone(paint) : dot(color, vec4(1.0)) == 0.0) discard;
    if (GAMMA) {
        vec4 under = targetCopyAt(texel);
        color += vec4(decodeSrgb(under.rgb) * paint.kept, under.a) * (1.0 - paint.coverage);
        color.rgb = encodeSrgb(color.rgb);
    }
}
