// Bloom: keeps the scene's light past the threshold, at half its size or, with QUARTER, at a quarter.

ON_SCREEN in vec2 sceneUv;
flat in vec4 sceneLimits;
flat in vec2 texel;

out vec4 result;

// The colour, and its weight in the average.
vec4 tapAt(float x, float y) {
    vec3 color = lightAround(clamp(sceneUv + vec2(x, y) * texel, sceneLimits.xy, sceneLimits.zw));
    float brightness = max(color.r, max(color.g, color.b));
    float excess = max(brightness - bloomThreshold, 0.0);
    // Eased in over the first half unit, so that a light which crosses the threshold does not pop.
    excess *= excess / (excess + 0.25);
    // Weighing bright taps less keeps a lone glint from flickering.
    return vec4(color * (excess / max(brightness, 1e-4)), 1.0) / (1.0 + 0.1 * excess);
}

void main() {
#ifdef QUARTER
    vec4 sum = tapAt(-1.0, -1.0) + tapAt(1.0, -1.0) + tapAt(-1.0, 1.0) + tapAt(1.0, 1.0);
#else
    vec4 sum = 4.0 * tapAt(0.0, 0.0) + tapAt(-1.0, -1.0) + tapAt(1.0, -1.0) + tapAt(-1.0, 1.0) + tapAt(1.0, 1.0);
#endif
    result = vec4(sum.rgb / sum.a, 1.0);
}
