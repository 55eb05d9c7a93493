// Anti-aliases the spread's edges from their shape alone. Where a row crosses an edge, the rows above and below say
// where between two pixels the true edge lies, and how it slants. A pixel that it cuts then takes that share of the
// paint of a neighbour on its other side. For the 16 pixels of a word:
//   x, y  the share, in fifteenths, four bits for each pixel
//   z     the neighbour, two bits for each
//   w     the pixels that have any paint, and in the upper 16 bits those that need the search for it

const int FOLLOWED = 7;  // Rows each way.
const int LONGEST_TREAD = 2 * FOLLOWED;  // A staircase with longer ones keeps a trace of its steps.
const int MARGIN = 8;    // A row is held with this many pixels each side of the word, which makes 32 bits.

const int ROWS = 2 * FOLLOWED + 1;

// The rows round a word, from the lowest.
struct Rows {
    uint filled[ROWS];
    uint painted[ROWS];  // Filled or outlined.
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

// The three words across that a row is cut from, which lie in two rows of tiles at most.
struct Strip {
    ivec3 columns;
    int y;
    uint level;   // The bits that lie in surveyed tiles, in the row of tiles that holds `y`
    uint beyond;  // and in the other. The rest are stale, and count as empty.
};

uint surveyedBits(ivec2 tile) {
    return (isSurveyed(tile - ivec2(1, 0)) ? 0x000000ffu : 0u) | (isSurveyed(tile) ? 0x00ffff00u : 0u) |
           (isSurveyed(tile + ivec2(1, 0)) ? 0xff000000u : 0u);
}

// The filled pixels, the painted ones and the contested ones, `dy` rows up.
uvec3 rowOf(Strip strip, int dy) {
    int y = dy < 0 ? max(strip.y + dy, frame.surveyed.y * TILE) : min(strip.y + dy, frame.surveyed.w * TILE - 1);
    uvec2 left = spreadAt(ivec2(strip.columns.x, y)).xy;
    uvec2 own = spreadAt(ivec2(strip.columns.y, y)).xy;
    uvec2 right = spreadAt(ivec2(strip.columns.z, y)).xy;
    uint filled = left.x >> 24 | own.x >> 16 << MARGIN | right.x >> 16 << 24;
    uvec2 lower = (left >> 8 & 0xffu) | (own & 0xffffu) << MARGIN | right << 24;
    int row = strip.y & (TILE - 1);
    bool level = dy < 0 ? row >= -dy : row < TILE - dy;
    return uvec3(filled, filled | lower.x, lower.y) & (level ? strip.level : strip.beyond);
}

// The borders with set bits to their right that lie within two pixels of `last`, which is one bit.
uint follow(uint row, uint last) {
    return row & ~(row * 2u + 1u) & (last >> 2) * 31u;
}

// A float's exponent gives the place of a single bit. Several bits leave a fraction of a PLACE, and none is far off.
const int PLACE = 1 << 23;

int placeOfBit(uint bits) {
    return floatBitsToInt(float(bits));
}

// Rounding puts the ends of a straight stretch off its middle by one pixel at most, and on average by as much as the
// middle itself is off.
Crossing crossingAt(uint rows[ROWS], uint flip, int border) {
    uint upper = 1u << border, lower = upper;
    int middle = placeOfBit(upper), bends = 0, rise = 0, followed = 0;
    bool straight = true;
    for (int row = 1; row <= FOLLOWED; ++row) {
        upper = follow(rows[FOLLOWED + row] ^ flip, upper);
        lower = follow(rows[FOLLOWED - row] ^ flip, lower);
        int up = placeOfBit(upper), down = placeOfBit(lower), bend = up - middle + (down - middle);
        straight = straight && ((up | down) & (PLACE - 1)) == 0 && uint(bend + PLACE) <= uint(2 * PLACE);
        bends += straight ? bend : 0;
        rise = straight ? up - down : rise;
        followed = straight ? row : followed;
    }
    vec2 sums = vec2(bends, abs(rise)) / float(PLACE);
    if (followed > 1) return Crossing(sums.x / float(2 * followed + 1), sums.yy / float(2 * followed));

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

// Of a row's borders, those whose edge may cut a pixel of the word. One in a margin does only if its tread runs in.
uint bordersNear(uint below, uint own, uint above) {
    uint treads = (own ^ above) | (own ^ below);
    uint margins = ((treads & 0x100u) != 0u ? 0xfcu : 0u) | ((treads & 0x800000u) != 0u ? 0x7e000000u : 0u);
    return bordersIn(own) & (0x01ffff00u | margins);
}

void shareAlong(uint rows[ROWS], int border, inout uvec4 shares) {
    uint flip = (rows[FOLLOWED] >> border & 1u) - 1u;
    Crossing crossing = crossingAt(rows, flip, border);
    bool climbs = ((rows[FOLLOWED - 1] ^ flip) >> (border - 1) & 1u) != 0u;
    for (int side = 0; side < 2; ++side) {
        float slant = max(crossing.slants[side], 1e-3), x = clamp(side == 0 ? crossing.shift : -crossing.shift, -0.5, 0.5);
        float before = areaUpTo(x, slant);
        int away = 0;
        do {
            float area = areaUpTo(x + 1.0, slant) - before;
            before += area;
            int neighbour = away == 0 ? (side == 0 ? RIGHT : LEFT) : climbs == (side == 0) ? BELOW : ABOVE;
            share(shares, border - MARGIN + (side == 0 ? -1 - away : away), uint(15.0 * area + 0.5), neighbour);
            ++away;
        } while (++x < 0.5 * slant);
    }
}

// The fill's borders and then the outline's, in one loop, since lanes that run together wait for the longest.
uvec4 sharesIn(Rows rows, uvec2 borders) {
    uvec4 shares = uvec4(0u);
    if (borders == uvec2(0u)) return shares;
    do {
        bool ofFill = borders.x != 0u;
        uint layer[ROWS];
        for (int row = 0; row < ROWS; ++row) layer[row] = ofFill ? rows.filled[row] : rows.painted[row];
        shareAlong(layer, lowestBit(ofFill ? borders.x : borders.y), shares);
        borders &= borders - (ofFill ? uvec2(1u, 0u) : uvec2(0u, 1u));
    } while (borders != uvec2(0u));
    return shares;
}

// Most words have no border, and of the rest many have theirs in a margin, so rows are fetched as they prove needed.
uvec4 smoothWord(ivec2 place) {
    ivec2 tile = ivec2(place.x, place.y >> 4);
    ivec3 columns = clamp(place.x + ivec3(-1, 0, 1), frame.surveyed.x, frame.surveyed.z - 1);
    Strip strip = Strip(columns, place.y, surveyedBits(tile), 0u);
    uvec3 own = rowOf(strip, 0);
    uvec4 shares = uvec4(0u);
    uint searched = own.z;
    if ((bordersIn(own.x) | bordersIn(own.y)) != 0u) {
        strip.beyond = surveyedBits(tile + ivec2(0, (place.y & (TILE - 1)) < MARGIN ? -1 : 1));
        uvec3 below = rowOf(strip, -1), above = rowOf(strip, 1);
        uvec2 borders = uvec2(bordersNear(below.x, own.x, above.x), bordersNear(below.y, own.y, above.y) & ~bordersIn(own.x));
        if (borders != uvec2(0u)) {
            Rows rows;
            uvec2 varied = uvec2(0u);  // A border with none of these pixels beside it is upright.
            for (int dy = -FOLLOWED; dy <= FOLLOWED; ++dy) {
                uvec3 row = dy == 0 ? own : dy == -1 ? below : above;
                if (abs(dy) > 1) row = rowOf(strip, dy);
                rows.filled[FOLLOWED + dy] = row.x;
                rows.painted[FOLLOWED + dy] = row.y;
                varied |= row.xy ^ own.xy;
            }
            shares = sharesIn(rows, borders & (varied | varied << 1));
            // A pixel needs the search if the neighbour that it takes paint from may.
            searched |= shares.w << MARGIN & (own.z << 1 | own.z >> 1 | below.z | above.z);
        }
    }
    shares.w |= (own.y >> MARGIN & 0xffffu) | searched >> MARGIN << 16;
    return shares;
}
