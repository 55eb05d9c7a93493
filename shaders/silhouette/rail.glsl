// Steps one character's rail, in whole numbers so that every GPU flips on the same frame:
//   x, y  owned and hidden pixels
//   z     SHOWN, and 1 + the ticks for which the condition for a flip has held (0 while it does not)
//   w     the fade, a float's bits
// core/silhouette/rail.cpp says the same on the CPU.

const uint SHOWN = 0x80000000u;
const uint CARRY_ON = 0xffffffffu;  // In place of a state to start from,
const uint LEAVE_ALONE = 0xfffffffeu;  // and for a rail that another round steps.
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

// `rail` is as it was last stored.
uvec4 stepRail(uint owner, uvec4 rail, uvec2 start, uvec2 counts) {
    if (start.x == LEAVE_ALONE) return rail;
    int style = styleIndex(owner);
    uvec2 before = start.x == CARRY_ON ? rail.zw : start;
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
    return uvec4(counts, held | (shown ? SHOWN : 0u), floatBitsToUint(fade));
}
