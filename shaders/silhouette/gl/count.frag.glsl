// Counts a character's owned and hidden pixels in every n-th row of its box. The rail adds the n parts.
flat in ivec4 box;
flat in uvec4 slot;

layout(location = 0) out uvec2 counts;

uvec2 countInSharedWord(ivec2 word) {
    uint owned = 0u;
    for (int i = 0; i < TILE; ++i) owned |= ownerAt(ivec2(word.x * TILE + i, word.y)) == slot.x ? 1u << i : 0u;
    return countHalves(owned | (owned & wordAt(word).y) << 16);
}

void main() {
    ivec2 part = ivec2(gl_FragCoord.xy) - countsPlace(slot.x);
    int side = int(slot.y);
    counts = uvec2(0u);
    for (int y = box.y + part.y * side + part.x; y < box.w; y += side * side) {
        // Four at a time, so that their fetches are in flight together.
        for (int x = box.x; x < box.z; x += 4) {
            uint several = 0u;
            for (int i = 0; i < 4; ++i) {
                uvec4 word = wordAt(ivec2(min(x + i, box.z - 1), y));
                uint owner = x + i < box.z ? word.w & OWNER_BITS : NOBODY;
                counts += countHalves(owner == slot.x ? word.z | word.y << 16 : 0u);
                several |= owner == SEVERAL ? 1u << i : 0u;
            }
            for (ivec2 word = ivec2(x, y); several != 0u; several >>= 1, ++word.x) {
                if ((several & 1u) != 0u) counts += countInSharedWord(word);
            }
        }
    }
}
