// Works out fill and outline for the 16 pixels of a word at once, by widening the words of sources round it:
//   x  the pixels that an outline reaches, and in the upper 16 bits those that take a fill
//   y  the contested pixels, the outline's style from bit 16 and the fill's from bit 24
//   z  the outline's opacity, and in the upper 16 bits the fill's
//   w  the same for their owners, whose tints they take
// A pixel is contested when it matters which source is nearest, or the word has no single owner. The paint then
// searches for it alone, and of the rest it can rely on the outline's bit only when that is 0.

struct Outline {
    uint pixels;
    uint contested;
    uint painter;  // An owner whose style, tint and opacity all its uncontested pixels share.
    float opacity;
};

float opacitySoFar(uint owner, int where) {
    return spreadIgnoresRails() ? 1.0 : layerOpacity(owner, where);
}

bool paintAlike(uint a, uint b) {
    if (a == b || styleIndex(a) != styleIndex(b)) return a == b;
    return frame.tinted == 0 || tintOf(a) == tintOf(b);
}

// What an owner's sources would make of this word's pixels.
struct Claim {
    int reach;      // The radius squared, or less than 0 if it draws no outline now.
    uint wanted;    // The pixels that it could still change,
    uint contests;  // and those that it would leave contested.
    uint painter;
    float opacity;
};

Claim claimOf(uint owner, uint shape, uint occupied, Outline outline) {
    Claim claim = Claim(frame.maxRadius * frame.maxRadius, ALL, ALL, 0u, 0.0);
    if (owner != SEVERAL) {
        int style = styleIndex(owner);
        claim.painter = owner;
        claim.opacity = opacitySoFar(owner, frame.styles[style].outlineWhere);
        claim.reach = claim.opacity < 0.0 ? -1 : frame.styles[style].radius * frame.styles[style].radius;
        if (shapeOf(owner) == shape) claim.wanted &= ~occupied;
        bool samePaint = outline.opacity == claim.opacity && paintAlike(outline.painter, owner);
        if ((samePaint || outline.opacity < 0.0) && isEven(style)) claim.contests = occupied;
    }
    claim.wanted &= ~(outline.pixels & ~claim.contests) & ~outline.contested;
    return claim;
}

void grant(Claim claim, uint reached, inout Outline outline) {
    outline.pixels |= reached;
    outline.contested |= reached & claim.contests;
    if ((reached & ~claim.contests) == 0u) return;
    outline.painter = claim.painter;
    outline.opacity = claim.opacity;
}

void spreadFrom(ivec2 tile, ivec2 first, uint shape, uint occupied, inout Outline outline) {
    uvec2 summary = summaryAt(tile);
    if (summary.x == 0u) return;
    Claim claim = claimOf(summary.y, shape, occupied, outline);
    grant(claim, reachedFrom(tile, summary.x, tile * TILE - first, claim.reach, claim.wanted), outline);
}

// 0, 1, -1, 2, -2 ...
int outward(int index) {
    return (index & 1) == 0 ? -(index >> 1) : (index >> 1) + 1;
}

Outline findOutline(ivec2 first, uint shape, uint occupied) {
    Outline outline = Outline(0u, 0u, 0u, -1.0);
    if (frame.maxRadius <= NARROW) {
        Nearby nearby = lookNearby(first / ivec2(TILE, 1));
        if (nearby.owner == NOBODY) return outline;
        if (nearby.owner != SEVERAL) {
            Claim claim = claimOf(nearby.owner, shape, occupied, outline);
            grant(claim, reachedFromNearby(nearby, first.y - nearby.first.y, claim.reach, claim.wanted), outline);
            return outline;
        }
    }
    ivec2 home = first / TILE;
    ivec2 low = max(max(first - frame.maxRadius, 0) / TILE, frame.surveyed.xy);
    ivec2 high = min((first + ivec2(TILE - 1, 0) + frame.maxRadius) / TILE, frame.surveyed.zw - 1);
    ivec2 last = max(2 * (home - low), 2 * (high - home) - 1);
    // The nearest tiles come first, since they leave the least for the others to do.
    for (int y = 0; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x) {
            ivec2 tile = home + ivec2(outward(x), outward(y));
            if (tile == clamp(tile, low, high)) spreadFrom(tile, first, shape, occupied, outline);
        }
    }
    return outline;
}

uvec4 spreadWord(ivec2 place) {
    uvec4 word = wordAt(place);
    uint owner = word.w & OWNER_BITS;
    // Where the word does not say which pixels hold a twin, any may.
    bool mixed = owner == SEVERAL || word.w >= HAS_COVER;
    Outline outline = findOutline(place * ivec2(TILE, 1), mixed ? NOBODY : shapeOf(owner), mixed ? ALL : word.z);

    uint filled = 0u;
    int style = 0;
    float opacity = 0.0;
    if (owner == SEVERAL) {
        outline.contested = ALL;
        if (SMOOTH) filled = word.x != 0u ? word.x : word.y;  // A guess that only the edges go by.
    } else if (owner != NOBODY) {
        style = styleIndex(owner);
        opacity = opacitySoFar(owner, frame.styles[style].fillWhere);
        filled = opacity > 0.0 ? pixelsWhere(frame.styles[style].fillWhere, word.z, word.y) : 0u;
    }
    uvec2 opacities = uvec2(max(vec2(outline.opacity, opacity), 0.0) * 65535.0 + 0.5);
    return uvec4(outline.pixels | filled << 16, outline.contested | uint(styleIndex(outline.painter) << 16 | style << 24),
                 opacities.x | opacities.y << 16, outline.painter | owner << 16);
}
