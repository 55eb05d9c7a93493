layout(push_constant) uniform Card {
    vec4 corners[4];  // In clip space.
    ivec3 shape;      // Width, height, form.
    uint code;
    vec3 color;              // As the target stores it; linear for a twin.
    float logarithmicRange;  // 0 for ordinary depth.
} card;
