// Bloom: halves a level with five bilinear taps. The first level (FIRST) keeps only the light past the threshold.

in vec2 screenUv;

uniform sampler2D source;
uniform float threshold;

out vec4 result;

// The colour, and its weight in the average.
vec4 tapAt(vec2 offset) {
    vec3 color = textureLod(source, screenUv + offset / vec2(textureSize(source, 0)), 0.0).rgb;
#ifdef FIRST
    color = min(color, 6e4);  // Additive blending can overflow a half float.
    float brightness = max(color.r, max(color.g, color.b));
    // Eased in over the first half unit, so that a light which crosses the threshold does not pop.
    float excess = max(brightness - threshold, 0.0);
    excess *= excess / (excess + 0.25);
    // Weighing bright taps less keeps a lone glint from flickering.
    return vec4(color * excess / max(brightness, 1e-4), 1.0) / (1.0 + 0.1 * excess);
#else
    return vec4(color, 1.0);
#endif
}

void main() {
    vec4 sum = 4.0 * tapAt(vec2(0.0)) + tapAt(vec2(-1.0, -1.0)) + tapAt(vec2(1.0, -1.0)) + tapAt(vec2(-1.0, 1.0)) +
               tapAt(vec2(1.0, 1.0));
    result = vec4(sum.rgb / sum.a, 1.0);
}
