// Anti-aliases the spread's edges from their shape alone. Where a row crosses an edge, the rows above and below say
// where between two pixels the true edge lies, and how it slants. A pixel that it cuts then takes that share of the
// paint of a neighbour on its other side. For the 16 pixels of a word:
//   x, y  the share, in fifteenths, four bits for each pixel
//   z     the neighbour, two bits for each
//   w     the pixels that have any paint, and in the upper 16 bits those that need the search for it

const int FOLLOWED = 7;  // Rows each way.
const int LONGEST_TREAD = 2 * FOLLOWED;  // A staircase with longer ones keeps a trace of its steps.
const int MARGIN = 8;    // A row is held with this many pixels each side of the word, which makes 32 bits.

// The rows round a word, from the lowest.
struct Rows {
    uint filled[2 * FOLLOWED + 1];
    uint painted[2 * FOLLOWED + 1];  // Filled or outlined.
};

// Where the true edge meets the middle of a row.
struct Crossing {
    float shift;  // Pixels to the right of the border between two.
    vec2 slants;  // Pixels across for one up, to the left of it and to the right.
};

// Bit n is set where pixels n - 1 and n differ.
uint bordersIn(uint row) {
    return (row ^ row << 1) & ~1u;
}

// The three words across that a row is cut from. Tiles that were not surveyed hold stale words, which count as empty.
struct Strip {
    ivec3 columns;
    int upper;  // The first row of the upper of the two tiles that the rows lie in.
    uvec3 below, above;  // All bits set for a surveyed tile.
};

Strip stripAround(ivec2 place) {
    int upper = (place.y + MARGIN) >> 4;
    Strip strip = Strip(clamp(place.x + ivec3(-1, 0, 1), frame.surveyed.x, frame.surveyed.z - 1), upper * TILE, uvec3(0u), uvec3(0u));
    for (int i = 0; i < 3; ++i) {
        strip.below[i] = isSurveyed(ivec2(place.x + i - 1, upper - 1)) ? ~0u : 0u;
        strip.above[i] = isSurveyed(ivec2(place.x + i - 1, upper)) ? ~0u : 0u;
    }
    return strip;
}

// The filled pixels, the painted ones and the contested ones.
uvec3 rowOf(Strip strip, int y) {
    int inside = clamp(y, frame.surveyed.y * TILE, frame.surveyed.w * TILE - 1);
    uvec3 kept = y >= strip.upper ? strip.above : strip.below;
    uvec2 left = spreadAt(ivec2(strip.columns.x, inside)).xy & kept.x;
    uvec2 own = spreadAt(ivec2(strip.columns.y, inside)).xy & kept.y;
    uvec2 right = spreadAt(ivec2(strip.columns.z, inside)).xy & kept.z;
    uint filled = left.x >> 24 | own.x >> 16 << MARGIN | right.x >> 16 << 24;
    uvec2 lower = (left >> 8 & 0xffu) | (own & 0xffffu) << MARGIN | right << 24;
    return uvec3(filled, filled | lower.x, lower.y);
}

// How far an edge with set bits to its right has moved from `border` in this row: -2 to 2, or far more if it is lost.
int follow(uint row, int border) {
    uint near = (bordersIn(row) & row) >> ((border - 2) & 31) & 31u;
    return near != 0u && (near & (near - 1u)) == 0u ? highestBit(near) - 2 : 64;
}

// Rounding puts the ends of a straight stretch off its middle by one pixel at most, and on average by as much as the
// middle itself is off.
Crossing crossingAt(uint rows[2 * FOLLOWED + 1], uint flip, int border) {
    int up = border, down = border, bends = 0, rise = 0, followed = 0;
    bool straight = true;
    for (int row = 1; row <= FOLLOWED; ++row) {
        up += follow(rows[FOLLOWED + row] ^ flip, up);
        down += follow(rows[FOLLOWED - row] ^ flip, down);
        int bend = up + down - 2 * border;
        straight = straight && abs(bend) <= 1;
        bends += straight ? bend : 0;
        rise = straight ? up - down : rise;
        followed = straight ? row : followed;
    }
    if (followed > 1) return Crossing(float(bends) / float(2 * followed + 1), vec2(abs(rise)) / float(2 * followed));

    // Too flat to follow: it runs from the middle of one tread to the middle of the next. A corner has no such pair.
    uint above = rows[FOLLOWED + 1] ^ flip, below = rows[FOLLOWED - 1] ^ flip, own = rows[FOLLOWED] ^ flip;
    bool climbs = (below >> (border - 1) & 1u) != 0u;
    uint left = (~(climbs ? below : above) | own | 1u) << (32 - border) >> (32 - LONGEST_TREAD);
    uint right = ((climbs ? above : below) | ~own | 0x80000000u) >> border;
    ivec2 treads = ivec2(LONGEST_TREAD - highestBit(left << 1 | 1u), lowestBit(right | 1u << LONGEST_TREAD));
    return Crossing(0.0, treads.x > 0 && treads.y > 0 ? vec2(treads) : vec2(0.0));
}

// The area between a row's edge and the slanted one, up to `x` pixels from their crossing, give or take a constant.
float areaUpTo(float x, float slant) {
    float within = clamp(x, -0.5 * slant, 0.5 * slant);
    return min(x + 0.5 * slant, 0.0) + 0.5 * within * (1.0 - within / slant);
}

// Of two claims on a pixel, the greater stays.
void share(inout uvec4 shares, int column, uint fifteenths, int neighbour) {
    int nibble = (column & 7) * 4;
    uint before = (column < 8 ? shares.x : shares.y) >> nibble & 15u;
    if (column < 0 || column >= TILE || fifteenths <= before) return;
    shares.xy += (column < 8 ? uvec2(1u, 0u) : uvec2(0u, 1u)) * ((fifteenths - before) << nibble);
    shares.z = shares.z & ~(3u << 2 * column) | uint(neighbour) << 2 * column;
    shares.w |= 1u << column;
}

// Of the middle row's borders, those whose edge may cut a pixel of the word.
uint slantedBorders(uint rows[2 * FOLLOWED + 1]) {
    uint own = rows[FOLLOWED], upright = ~0u;
    for (int row = 0; row <= 2 * FOLLOWED; ++row) upright &= bordersIn(rows[row]);
    // A crossing in the margin matters only if its tread runs into the word.
    uint treads = (own ^ rows[FOLLOWED + 1]) | (own ^ rows[FOLLOWED - 1]);
    uint margins = ((treads & 0x100u) != 0u ? 0xfcu : 0u) | ((treads & 0x800000u) != 0u ? 0x7e000000u : 0u);
    return bordersIn(own) & ~upright & (0x01ffff00u | margins);
}

void shareAlong(uint rows[2 * FOLLOWED + 1], int border, inout uvec4 shares) {
    uint flip = (rows[FOLLOWED] >> border & 1u) - 1u;
    Crossing crossing = crossingAt(rows, flip, border);
    bool climbs = ((rows[FOLLOWED - 1] ^ flip) >> (border - 1) & 1u) != 0u;
    for (int side = 0; side < 2; ++side) {
        float slant = max(crossing.slants[side], 1e-3), x = clamp(side == 0 ? crossing.shift : -crossing.shift, -0.5, 0.5);
        int away = 0;
        do {
            float area = areaUpTo(x + 1.0, slant) - areaUpTo(x, slant);
            int neighbour = away == 0 ? (side == 0 ? RIGHT : LEFT) : climbs == (side == 0) ? BELOW : ABOVE;
            share(shares, border - MARGIN + (side == 0 ? -1 - away : away), uint(15.0 * area + 0.5), neighbour);
            ++away;
        } while (++x < 0.5 * slant);
    }
}

// The fill's borders and then the outline's, in one loop, since lanes that run together wait for the longest.
uvec4 sharesIn(Rows rows) {
    uvec2 borders = uvec2(slantedBorders(rows.filled), slantedBorders(rows.painted) & ~bordersIn(rows.filled[FOLLOWED]));
    uvec4 shares = uvec4(0u);
    if (borders == uvec2(0u)) return shares;
    do {
        bool ofFill = borders.x != 0u;
        uint layer[2 * FOLLOWED + 1];
        for (int row = 0; row <= 2 * FOLLOWED; ++row) layer[row] = ofFill ? rows.filled[row] : rows.painted[row];
        shareAlong(layer, lowestBit(ofFill ? borders.x : borders.y), shares);
        borders &= borders - (ofFill ? uvec2(1u, 0u) : uvec2(0u, 1u));
    } while (borders != uvec2(0u));
    return shares;
}

uvec4 smoothWord(ivec2 place) {
    Strip strip = stripAround(place);
    uvec3 own = rowOf(strip, place.y);
    uvec4 shares = uvec4(0u);
    uint searched = own.z;
    if ((bordersIn(own.x) | bordersIn(own.y)) != 0u) {
        Rows rows;
        uint nearSearch = own.z << 1 | own.z >> 1;
        for (int i = 0; i <= 2 * FOLLOWED; ++i) {
            uvec3 row = i == FOLLOWED ? own : rowOf(strip, place.y + i - FOLLOWED);
            rows.filled[i] = row.x;
            rows.painted[i] = row.y;
            if (abs(i - FOLLOWED) == 1) nearSearch |= row.z;
        }
        shares = sharesIn(rows);
        // A pixel needs the search if the neighbour that it takes paint from may.
        searched |= shares.w << MARGIN & nearSearch;
    }
    shares.w |= (own.y >> MARGIN & 0xffffu) | searched >> MARGIN << 16;
    return shares;
}
