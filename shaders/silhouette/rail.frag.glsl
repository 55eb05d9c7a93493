// Steps one character's rail, in whole numbers so that every GPU flips on the same frame:
//   x, y  owned and hidden pixels
//   z     SHOWN, and 1 + the ticks for which the condition for a flip has held (0 while it does not)
//   w     the fade, a float's bits
flat in ivec4 box;
flat in uvec4 slot;

layout(location = 0) out uvec4 rail;

const uint SHOWN = 0x80000000u;
const uint CARRY_ON = 0xffffffffu;  // In place of a state to start from.
const uint SHARE_UNIT = 20000000u;

// The high and low halves of a 64-bit product.
uvec2 product(uint a, uint b) {
    uint low = (a & 0xffffu) * (b & 0xffffu);
    uint middle = (a >> 16) * (b & 0xffffu) + (low >> 16);
    uint other = (a & 0xffffu) * (b >> 16) + (middle & 0xffffu);
    return uvec2((a >> 16) * (b >> 16) + (middle >> 16) + (other >> 16), a * b);
}

bool reaches(uvec2 counts, uint share) {
    uvec2 has = product(counts.y, SHARE_UNIT);
    uvec2 needs = product(counts.x, share);
    return counts.y > 0u && (has.x > needs.x || (has.x == needs.x && has.y >= needs.y));
}

uvec2 addParts() {
    ivec2 first = slotPlace(slot.x) * TILE + ivec2(0, frame.tallyRow);
    uvec2 counts = uvec2(0u);
    // The side is a multiple of 4, so that 16 fetches are in flight at once.
    for (int y = 0; y < int(slot.y); y += 4) {
        for (int x = 0; x < int(slot.y); x += 4) {
            for (int i = 0; i < 16; ++i) counts += texelFetch(tally, first + ivec2(x + i % 4, y + i / 4), 0).xy;
        }
    }
    return counts;
}

void main() {
    int style = styleIndex(slot.x);
    uvec2 before = slot.z == CARRY_ON ? texelFetch(rails, slotPlace(slot.x), 0).zw : slot.zw;
    uvec2 counts = addParts();
    bool shown = before.x >= SHOWN;
    uint held = before.x & ~SHOWN;

    // The time up to this frame passed under the old state.
    float fadeSeconds = frame.styles[style].fadeSeconds;
    float change = frame.deltaSeconds / max(fadeSeconds, 1e-6);
    float fade = clamp(uintBitsToFloat(before.y) + (shown ? change : -change), 0.0, 1.0);

    bool wantsFlip = shown ? !reaches(counts, frame.styles[style].releaseShare)
                           : reaches(counts, frame.styles[style].showShare);
    held = !wantsFlip ? 0u : held == 0u ? 1u : held + frame.deltaTicks;
    if (held > frame.styles[style].holdTicks) {
        shown = !shown;
        held = 0u;
    }
    if (fadeSeconds == 0.0) fade = shown ? 1.0 : 0.0;
    rail = uvec4(counts, held | (shown ? SHOWN : 0u), floatBitsToUint(fade));
}
