// Bloom: spreads the wider levels (`source`) over the next larger one. Blend with (ONE, ONE_MINUS_SRC_ALPHA).
//
// With QUARTER it is the last step, and does not blend: it smooths that level (`second`) too, which is about to be
// enlarged four times, and whose texels would show.

ON_SCREEN in vec2 screenUv;
flat in vec2 texel;

uniform sampler2D second;

out vec4 result;

vec3 smoothed(sampler2D level, vec2 reach) {
    vec3 sum = textureLod(level, screenUv - reach, 0.0).rgb + textureLod(level, screenUv + reach, 0.0).rgb;
    reach.x = -reach.x;
    return 0.25 * (sum + textureLod(level, screenUv - reach, 0.0).rgb + textureLod(level, screenUv + reach, 0.0).rgb);
}

void main() {
    vec3 wider = smoothed(source, 0.75 * texel);
#ifdef QUARTER
    result = vec4(mix(smoothed(second, 0.17 * texel), wider, widerShare * widerShare), 1.0);
#else
    result = vec4(wider, 1.0) * widerShare;
#endif
}
