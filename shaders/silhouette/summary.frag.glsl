// Sums up a tile's 16 words, so that searches can pass over it:
//   x  the columns that hold a source, and in the upper 16 bits the rows that do
//   y  the owner
layout(location = 0) out uvec2 summary;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(1, TILE);
    uint lines = 0u, owner = NOBODY;
    for (int row = 0; row < TILE; ++row) {
        uvec4 word = texelFetch(words, first + ivec2(0, row), 0);
        lines |= word.x | (word.x != 0u ? 0x10000u << row : 0u);
        owner = joinOwners(owner, word.w & OWNER_BITS);
    }
    summary = uvec2(lines, owner);
}
