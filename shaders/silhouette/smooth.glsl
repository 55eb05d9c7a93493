// Anti-aliases the spread's edges from their shape alone. Where a row crosses an edge, the rows above and below say
// where between two pixels the true edge lies, and how it slants. A pixel that it cuts then takes that share of the
// paint of a neighbour on its other side. For the 16 pixels of a word:
//   x, y  a nibble for each: the share in fifteenths, which is under a half, and FORWARD
//   z     whether the neighbour is above or below, in bit 0 of the same nibble for x's pixels and in bit 1 for y's
//   w     the pixels that have any paint, and in the upper 16 bits those that need the search for it
// A GPU's bitwise unit limits this step. Multiplications run on another, so they stand in for masks and shifts.

const int FOLLOWED = 7;  // Rows each way.
const int LONGEST_TREAD = 2 * FOLLOWED;  // A staircase with longer ones keeps a trace of its steps.
const int MARGIN = 8;    // A row is held with this many pixels each side of the word, which makes 32 bits.

const int ROWS = 2 * FOLLOWED + 1;
const uint NIBBLES = 0x11111111u;

// The rows round a word, from the lowest.
struct Rows {
    uint painted[ROWS];  // Filled or outlined.
    uint filled[ROWS];   // Counts only where it is painted.
};

// The nibbles of the eight pixels to the left of a border, and of the eight to its right.
struct Cut {
    uvec2 sides;
    uint vertical;
};

// Bit n is set where pixels n - 1 and n differ.
uint bordersIn(uint row) {
    return (row ^ row << 1) & ~1u;
}

// The bits of a row that lie in surveyed tiles. The rest are stale, and count as empty.
uint surveyedBits(ivec2 tile, bool own) {
    return uint(isSurveyed(tile - ivec2(1, 0))) * 0xffu + uint(own) * 0xffff00u +
           uint(isSurveyed(tile + ivec2(1, 0))) * 0xff000000u;
}

// Of the lower halves of three words.
uint withMargins(uvec3 words) {
    return (words.x & 0xffffu | words.y << 16) >> MARGIN | words.z << 24;
}

// The painted pixels, the filled ones and the contested ones, `dy` rows up.
uvec3 rowOf(ivec2 place, int dy, uint surveyed) {
    SpreadRow row = spreadRowAt(place, dy);
    uint filled = (row.layers.x >> 16 | row.layers.y & 0xffff0000u) >> MARGIN | row.layers.z >> 16 << 24;
    return uvec3((filled | withMargins(row.layers)) & surveyed, filled, withMargins(row.contested) & surveyed);
}

// The borders with set bits to their right that lie within two pixels of `last`, which is one bit.
uint follow(uint row, uint last) {
    return row & ~(row * 2u) & (last >> 3) * 62u;
}

// A float's exponent gives the place of a single bit. Several bits leave a fraction of a PLACE, and none is far off.
const uint PLACE = 1u << 23;

uint placeOfBit(uint bits) {
    return floatBitsToUint(float(bits));
}

// How far a border runs straight both ways: the rows, its pixels across over them, and the sum of their bends, a bend
// being how far right of the border a pair of rows lies. Rounding bends a straight edge by one pixel at most.
ivec3 stretchAt(uint rows[ROWS], int border) {
    uint upper = 1u << border, lower = upper;
    uint bentLeft = 2u * placeOfBit(upper) - PLACE, bends = 0u, last = 0u;
    bool straight = true;
    for (int row = 1; row <= FOLLOWED; ++row) {
        upper = follow(rows[FOLLOWED + row], upper);
        lower = follow(rows[FOLLOWED - row], lower);
        uint up = placeOfBit(upper), down = placeOfBit(lower), bend = up + down - bentLeft;
        bend = bend >> 23 | bend << 9;  // A fraction comes out large.
        straight = straight && bend <= 2u;
        if (straight) {
            bends += bend;
            last = up - down + uint(row);
        }
    }
    int followed = int(last & 7u);
    return ivec3(followed, int(last) >> 23, int(bends) - followed);
}

// On average the rows of a stretch are rounded by as much as its middle one is off. The slant then cuts the same corner
// from the pixel on either side.
Cut steepCut(ivec3 stretch) {
    float shift = float(stretch.z) / float(2 * stretch.x + 1);
    float slant = max(abs(float(stretch.y)) / float(2 * stretch.x), 1e-3);
    float corner = max(0.5 * slant - abs(shift), 0.0);
    vec2 areas = max(vec2(-shift, shift), 0.0) + 0.5 * corner * corner / slant;
    uvec2 shares = uvec2(min(15.0 * areas + 0.5, 7.0));
    return Cut(uvec2((shares.x | FORWARD) << 28, shares.y), 0u);
}

// The shares over the nearer half of each tread, which fall evenly from a half at the border. They are worked out in
// bytes, with four bits of fraction, for the even pixels and the odd ones.
uvec2 rampsOver(ivec2 treads) {
    ivec2 pixels = max(treads >> 1, 1), unused = 32 - 4 * pixels;
    vec2 fall = 240.0 / max(vec2(treads), 1.3);  // A tread of 1 gives an eighth.
    uvec2 first = uvec2(128.5 - fall * vec2(float(pixels.x) - 0.5, 0.5));
    uvec2 steps = uvec2(ivec2(fall + 0.5) * ivec2(1, -1));
    uvec2 even = first * 0x01010101u + steps * 0x06040200u, odd = even + steps * 0x01010101u;
    uvec2 ramps = (even >> 4 & 0x0f0f0f0fu | odd & 0xf0f0f0f0u) << unused;
    return uvec2(ramps.x, ramps.y >> unused.y);
}

// An edge too flat to follow runs from the middle of one tread to the middle of the next. A corner has no such pair.
Cut flatCut(uint below, uint own, uint above, int border) {
    uint climbs = 0u - (below >> (border - 1) & 1u), swapped = (below ^ above) & climbs;
    uint left = (~(above ^ swapped) | own | 1u) << (32 - border) >> (32 - LONGEST_TREAD);
    uint right = (below ^ swapped | ~own | 0x80000000u) >> border;
    ivec2 treads = ivec2(LONGEST_TREAD - highestBit(left << 1 | 1u), lowestBit(right | 1u << LONGEST_TREAD));
    uvec2 ramps = rampsOver(treads) * uint(min(treads.x, treads.y) > 0);
    return Cut(ramps | uvec2(~climbs, climbs) & FORWARD * NIBBLES, NIBBLES);
}

// What falls on the word's 16 pixels.
uvec2 placed(uvec2 sides, int border) {
    int by = (border & 7) * 4;
    uvec2 rest = sides >> 4 >> (28 - by);
    uvec3 parts = uvec3(sides.x << by, rest.x | sides.y << by, rest.y);
    uvec4 holds = uvec4(1u << (border >> 3)) >> uvec4(0, 1, 2, 3) & 1u;  // Which byte of the row has the border.
    return parts.x * holds.zw + parts.y * holds.yz + parts.z * holds.xy;
}

// Of two claims on a pixel, the greater stays.
void share(inout uvec3 shares, Cut cut, int border) {
    uvec2 claims = placed(cut.sides, border);
    uvec2 greater = ~((shares.xy | 8u * NIBBLES) - (claims & 7u * NIBBLES)) >> 3 & NIBBLES;
    shares.xy ^= (shares.xy ^ claims) & greater * 15u;
    shares.z ^= (shares.z ^ cut.vertical * 3u) & (greater.x + greater.y * 2u);
}

// A bit for each pixel that has a share.
uint pixelsSharing(uvec2 shares) {
    uvec2 bits = ((shares & 7u * NIBBLES) + 7u * NIBBLES) >> 3 & NIBBLES;
    bits = ((bits | bits >> 3) & 0x03030303u) * 0x01041040u >> 24;
    return bits.x | bits.y << 8;
}

// The same as `bits ^ flip`, for a flip of all bits or none.
uint flipped(uint bits, uint flip) {
    return bits * (flip | 1u) + flip;
}

// The fill's borders and then the outline's, in one loop, since lanes that run together wait for the longest.
uvec4 sharesIn(Rows rows, uvec2 borders) {
    uvec3 shares = uvec3(0u);
    while ((borders.x | borders.y) != 0u) {
        uint outer = min(borders.x, 1u) - 1u;
        int border = lowestBit(borders.x | borders.y & outer);
        uint flip = ((rows.painted[FOLLOWED] & (rows.filled[FOLLOWED] | outer)) >> border & 1u) - 1u;
        uint layer[ROWS];  // Set to the right of the border.
        for (int row = 0; row < ROWS; ++row) layer[row] = flipped(rows.painted[row] & (rows.filled[row] | outer), flip);
        ivec3 stretch = stretchAt(layer, border);
        Cut cut = steepCut(stretch);
        if (stretch.x <= 1) cut = flatCut(layer[FOLLOWED - 1], layer[FOLLOWED], layer[FOLLOWED + 1], border);
        share(shares, cut, border);
        borders &= ~(1u << border);
    }
    return uvec4(shares, pixelsSharing(shares.xy));
}

// Of a row's borders, those whose edge may cut a pixel of the word. One in a margin does only if the nearer half of its
// tread runs in, which takes the pixel before the word's end and three after it.
uint bordersNear(uint below, uint own, uint above) {
    uint treads = (own ^ above) | (own ^ below);
    treads &= treads >> 1;
    treads &= treads >> 2;
    return bordersIn(own) & 0x01ffff00u + (treads >> 7 & 1u) * 0xfcu + (treads & 0x200000u) * 0x3f0u;
}

// Most words have no border, and of the rest many have theirs in a margin, so rows are fetched as they prove needed.
uvec4 smoothWord(ivec2 place) {
    ivec2 tile = ivec2(place.x, place.y >> 4);
    int row = place.y & (TILE - 1);
    uint level = surveyedBits(tile, true);
    uvec3 own = rowOf(place, 0, level);
    own.y &= own.x;
    uvec4 shares = uvec4(0u);
    uint searched = own.z;
    if ((bordersIn(own.x) | bordersIn(own.y)) != 0u) {
        tile.y += (row >> 3) * 2 - 1;  // The only other row of tiles within reach.
        uint beyond = surveyedBits(tile, isSurveyed(tile));
        uvec2 surveyed = uvec2(row == 0 ? beyond : level, row == TILE - 1 ? beyond : level);
        uvec3 below = rowOf(place, -1, surveyed.x), above = rowOf(place, 1, surveyed.y);
        uvec2 borders = uvec2(bordersNear(below.x & below.y, own.y, above.x & above.y),
                              bordersNear(below.x, own.x, above.x) & ~bordersIn(own.y));
        if ((borders.x | borders.y) != 0u) {
            Rows rows;
            rows.painted[FOLLOWED] = own.x;
            rows.filled[FOLLOWED] = own.y;
            uvec2 varied = uvec2(0u);  // A border with none of these pixels beside it is upright.
            for (int i = 2; i <= ROWS; ++i) {
                int side = i & 1, dy = (side * 2 - 1) * (i >> 1);
                if (row == (side == 0 ? -dy - 1 : TILE - dy)) surveyed[side] = beyond;
                uvec3 found = i == 2 ? below : above;
                if (i > 3) found = rowOf(place, dy, surveyed[side]);
                rows.painted[FOLLOWED + dy] = found.x;
                rows.filled[FOLLOWED + dy] = found.y;
                varied |= found.yx ^ own.yx;
            }
            shares = sharesIn(rows, borders & (varied | varied << 1));
            // A pixel needs the search if the neighbour that it takes paint from may.
            searched |= shares.w << MARGIN & (own.z << 1 | own.z >> 1 | below.z | above.z);
        }
    }
    shares.w |= (own.x >> MARGIN & 0xffffu) | searched >> MARGIN << 16;
    return shares;
}
