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

Rows rowsAround(ivec2 place) {
    int upper = (place.y + MARGIN) >> 4;
    uvec3 below, above;
    for (int i = 0; i < 3; ++i) {
        below[i] = isSurveyed(ivec2(place.x + i - 1, upper - 1)) ? ~0u : 0u;
        above[i] = isSurveyed(ivec2(place.x + i - 1, upper)) ? ~0u : 0u;
    }
    ivec2 low = frame.surveyed.xy * ivec2(1, TILE), high = frame.surveyed.zw * ivec2(1, TILE) - 1;
    Rows rows;
    for (int row = 0; row <= 2 * FOLLOWED; ++row) {
        int y = place.y + row - FOLLOWED;
        uvec3 bits;
        for (int i = 0; i < 3; ++i) bits[i] = spreadAt(clamp(ivec2(place.x + i - 1, y), low, high)).x;
        bits &= y >= upper * TILE ? above : below;
        rows.filled[row] = bits.x >> 24 | bits.y >> 16 << MARGIN | bits.z >> 16 << 24;
        rows.painted[row] = rows.filled[row] | (bits.x >> 8 & 0xffu) | (bits.y & 0xffffu) << MARGIN | bits.z << 24;
    }
    return rows;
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

void smoothLayer(uint rows[2 * FOLLOWED + 1], uint borders, inout uvec4 shares) {
    uint own = rows[FOLLOWED], upright = ~0u;
    for (int row = 0; row <= 2 * FOLLOWED; ++row) upright &= bordersIn(rows[row]);
    // A crossing in the margin matters only if its tread runs into the word.
    uint treads = (own ^ rows[FOLLOWED + 1]) | (own ^ rows[FOLLOWED - 1]);
    borders &= ~upright & (0x01ffff00u | ((treads & 0x100u) != 0u ? 0xfcu : 0u) | ((treads & 0x800000u) != 0u ? 0x7e000000u : 0u));
    for (; borders != 0u; borders &= borders - 1u) {
        int border = lowestBit(borders);
        uint flip = (own >> border & 1u) - 1u;
        Crossing crossing = crossingAt(rows, flip, border);
        bool climbs = ((rows[FOLLOWED - 1] ^ flip) >> (border - 1) & 1u) != 0u;
        for (int side = 0; side < 2; ++side) {
            float slant = max(crossing.slants[side], 1e-3), x = clamp(side == 0 ? crossing.shift : -crossing.shift, -0.5, 0.5);
            for (int away = 0; x < 0.5 * slant; ++away, ++x) {
                float area = areaUpTo(x + 1.0, slant) - areaUpTo(x, slant);
                int neighbour = away == 0 ? (side == 0 ? RIGHT : LEFT) : climbs == (side == 0) ? BELOW : ABOVE;
                share(shares, border - MARGIN + (side == 0 ? -1 - away : away), uint(15.0 * area + 0.5), neighbour);
            }
        }
    }
}

uvec4 smoothWord(ivec2 place) {
    Rows rows = rowsAround(place);
    uvec4 shares = uvec4(0u);
    uint fillBorders = bordersIn(rows.filled[FOLLOWED]);
    smoothLayer(rows.filled, fillBorders, shares);
    smoothLayer(rows.painted, bordersIn(rows.painted[FOLLOWED]) & ~fillBorders, shares);

    // A pixel needs the search if the neighbour that it takes paint from may.
    uint searched = spreadAt(place).y;
    if (shares.w != 0u) {
        ivec2 low = frame.surveyed.xy * ivec2(1, TILE), high = frame.surveyed.zw * ivec2(1, TILE) - 1;
        uvec4 beside;
        for (int i = 0; i < 4; ++i) beside[i] = spreadAt(clamp(place + offsetOf(i), low, high)).y & 0xffffu;
        searched |= shares.w & (searched << 1 | (searched & 0xffffu) >> 1 | beside[LEFT] >> 15 | beside[RIGHT] << 15 |
                               beside[BELOW] | beside[ABOVE]);
    }
    shares.w |= (rows.painted[FOLLOWED] >> MARGIN & 0xffffu) | searched << 16;
    return shares;
}
