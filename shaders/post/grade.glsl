// Tone mapping and grade, for GLSL 3.30 and ES 3.00. Define one of TONE_PBR_NEUTRAL, TONE_ACES and TONE_AGX, or none.
// core/render/color.cpp is the same arithmetic, and names its sources.

float lumaOf(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

vec3 toneMap(vec3 color) {
#if defined(TONE_PBR_NEUTRAL)
    const float knee = 0.76;
    float lowest = min(color.r, min(color.g, color.b));
    color -= lowest < 0.08 ? lowest - 6.25 * lowest * lowest : 0.04;
    float peak = max(max(color.r, knee), max(color.g, color.b));
    float newPeak = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    color = mix(vec3(newPeak), color * (newPeak / peak), 1.0 / (0.15 * (peak - newPeak) + 1.0));
#elif defined(TONE_ACES)
    const mat3 inward = mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
    const mat3 outward = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
    color = inward * (color / 0.6);
    color = outward * ((color * (color + 0.0245786) - 0.000090537) / (color * (0.983729 * color + 0.432951) + 0.238081));
#elif defined(TONE_AGX)
    const mat3 inward = mat3(0.842479, 0.042328, 0.042376, 0.078434, 0.878469, 0.078434, 0.079224, 0.079166, 0.879143);
    const mat3 outward =
        mat3(1.196879, -0.052897, -0.052972, -0.098021, 1.151903, -0.098043, -0.099030, -0.098961, 1.151074);
    vec3 x = clamp((log2(max(inward * color, 1e-10)) + 12.47393) / 16.5, 0.0, 1.0);
    vec3 curve = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    color = pow(max(outward * curve, 1e-8), vec3(2.2));
#endif
    return clamp(color, 0.0, 1.0);
}

// After toneMap(), in linear light. `whiteBalance` is the gain for the look's temperature and tint. Contrast turns about
// middle grey.
vec3 grade(vec3 color, vec3 whiteBalance, float saturation, float contrast) {
    color *= whiteBalance;
    color = max(mix(vec3(lumaOf(color)), color, saturation), 1e-8);
    return min(0.18 * pow(color / 0.18, vec3(contrast)), 1.0);
}

// The gain at a point of the frame, 0..1 each way: 1 in the middle, and 1 - amount in the corners.
float vignetteGain(vec2 uv, float amount) {
    vec2 outward = uv * 2.0 - 1.0;
    return 1.0 - amount * smoothstep(0.15, 2.0, dot(outward, outward));
}

// Of 0..1. The curve is a quartic in the fourth root, within 0.01 of a byte's step, and far cheaper than pow().
vec3 encodeSrgb(vec3 color) {
    vec3 root = sqrt(sqrt(color));
    vec3 curve = (((0.081353 * root - 0.335562) * root + 1.122739) * root + 0.196113) * root - 0.064608;
    return mix(curve, color * 12.92, lessThan(color, vec3(0.0031308)));
}
