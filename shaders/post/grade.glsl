// Tone mapping and grade, for GLSL 3.30 and ES 3.00. For toneMap(), define one of TONE_PBR_NEUTRAL, TONE_ACES and
// TONE_AGX, or none.
//
// The tools compile this same file as C++ (core/render/color.cpp), so it keeps to what glm has too: every number ends
// in F, and there are no swizzles.

float lumaOf(vec3 color) {
    return dot(color, vec3(0.2126F, 0.7152F, 0.0722F));
}

// Khronos PBR Neutral: colours keep their hue and, up to the knee, their value.
vec3 pbrNeutral(vec3 color) {
    const float knee = 0.76F;
    float lowest = min(min(color.r, 0.08F), min(color.g, color.b));
    color -= lowest * (1.0F - 6.25F * lowest);
    float peak = max(max(color.r, knee), max(color.g, color.b));
    float newPeak = 1.0F - (1.0F - knee) * (1.0F - knee) / (peak + (1.0F - 2.0F * knee));
    float kept = newPeak / (peak * (0.15F * (peak - newPeak) + 1.0F));
    return color * kept + (newPeak - peak * kept);
}

// Stephen Hill's fit of the ACES reference and output transforms, brightened so that middle grey stays near itself.
vec3 aces(vec3 color) {
    const mat3 inward = mat3(0.59719F, 0.07600F, 0.02840F, 0.35458F, 0.90834F, 0.13383F, 0.04823F, 0.01566F, 0.83777F);
    const mat3 outward =
        mat3(1.60475F, -0.10208F, -0.00327F, -0.53108F, 1.10813F, -0.07276F, -0.07367F, -0.00605F, 1.07602F);
    color = inward * (color / 0.6F);
    return outward *
           ((color * (color + 0.0245786F) - 0.000090537F) / (color * (0.983729F * color + 0.432951F) + 0.238081F));
}

// Troy Sobotka's AgX, with Benjamin Wrensch's polynomial for its curve.
vec3 agx(vec3 color) {
    const mat3 inward =
        mat3(0.842479F, 0.042328F, 0.042376F, 0.078434F, 0.878469F, 0.078434F, 0.079224F, 0.079166F, 0.879143F);
    const mat3 outward =
        mat3(1.196879F, -0.052897F, -0.052972F, -0.098021F, 1.151903F, -0.098043F, -0.099030F, -0.098961F, 1.151074F);
    vec3 x = clamp((log2(max(inward * color, 1e-10F)) + 12.47393F) / 16.5F, 0.0F, 1.0F);
    vec3 curve = (((((15.5F * x - 40.14F) * x + 31.96F) * x - 6.868F) * x + 0.4298F) * x + 0.1191F) * x - 0.00232F;
    return pow(max(outward * curve, 1e-8F), vec3(2.2F));
}

vec3 toneMap(vec3 color) {
#if defined(TONE_PBR_NEUTRAL)
    color = pbrNeutral(color);
#elif defined(TONE_ACES)
    color = aces(color);
#elif defined(TONE_AGX)
    color = agx(color);
#endif
    return clamp(color, 0.0F, 1.0F);
}

// After toneMap(), in linear light. `whiteBalance` is the gain for the look's temperature and tint. Contrast turns about
// middle grey.
vec3 grade(vec3 color, vec3 whiteBalance, float saturation, float contrast) {
    color *= whiteBalance;
    color = color * saturation + lumaOf(color) * (1.0F - saturation);
    if (contrast != 1.0F) color = 0.18F * pow(max(color, 1e-8F) / 0.18F, vec3(contrast));
    return clamp(color, 0.0F, 1.0F);
}

// The gain at a point of the frame, 0..1 each way: 1 in the middle, and 1 - amount in the corners.
float vignetteGain(vec2 uv, float amount) {
    vec2 outward = uv - 0.5F;
    return 1.0F - amount * smoothstep(0.0375F, 0.5F, dot(outward, outward));
}

// Of 0..1. The curve is a quartic in the fourth root, within 0.01 of a byte's step, and far cheaper than pow().
vec3 encodeSrgb(vec3 color) {
    vec3 root = sqrt(sqrt(color));
    vec3 curve = (((0.081353F * root - 0.335562F) * root + 1.122739F) * root + 0.196113F) * root - 0.064608F;
    return mix(curve, color * 12.92F, lessThan(color, vec3(0.0031308F)));
}

vec3 decodeSrgb(vec3 color) {
    return mix(pow((color + 0.055F) / 1.055F, vec3(2.4F)), color / 12.92F, lessThan(color, vec3(0.04045F)));
}

// After grade(). Each of the three is added to the sRGB values of its tones: the shadows' at black, the midtones' at a
// half and the highlights' at white.
vec3 gradeWheels(vec3 color, vec3 shadows, vec3 midtones, vec3 highlights) {
    color = encodeSrgb(color);
    float tone = lumaOf(color);
    color += mix(mix(shadows, midtones, smoothstep(0.0F, 0.5F, tone)), highlights, smoothstep(0.5F, 1.0F, tone));
    return decodeSrgb(clamp(color, 0.0F, 1.0F));
}
