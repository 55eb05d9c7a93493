// The pixel rules as they are written: every pixel reads the whole disc round it.
layout(location = 0) out vec4 color;

bool isLit(uint kind) {
    return kind >= HIDDEN && texelFetch(rails, ivec2((kind & OWNER_BITS) - FIRST_OWNER, 0), 0).r != 0u;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    uint here = texelFetch(previous, pixel, 0).r;
    uint owner = here & OWNER_BITS;
    int least = RADIUS * RADIUS + 1;
    ivec2 source = pixel;
    for (int dy = -RADIUS; dy <= RADIUS; ++dy) {
        int reach = int(sqrt(float(RADIUS * RADIUS - dy * dy) + 0.5));
        for (int dx = -reach; dx <= reach; ++dx) {
            ivec2 other = pixel + ivec2(dx, dy);
            uint kind = inFrame(other) ? texelFetch(previous, other, 0).r : 0u;
            if (dx * dx + dy * dy < least && (kind & OWNER_BITS) != owner && isLit(kind)) {
                least = dx * dx + dy * dy;
                source = other;
            }
        }
    }
    bool outlined = source != pixel && (owner == 0u || metresAt(twinDepth, pixel) > metresAt(twinDepth, source));
    if (!outlined && !isLit(here)) discard;
    color = outlined ? OUTLINE : FILL;
}
