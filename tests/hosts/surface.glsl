layout(push_constant) uniform Draw {
    mat4 viewProjection;
    uvec2 codes;  // The twin's and a cover's.
    float cutoff, twinCutoff, opacity;
} draw;
