// Between the host's colour target and linear light. Follows grade.glsl.

// One NaN or infinity, which additive blending can make of a half float, would spread through every blur.
vec3 lightOf(vec4 stored) {
    vec3 color = min(max(stored.rgb, 0.0), 6e4);
#ifdef GAMMA_SCENE
    color = decodeSrgb(color);
#endif
    return color;
}

vec3 storedOf(vec3 light) {
#ifdef GAMMA_SCENE
    light = encodeSrgb(min(light, 1.0));
#endif
    return light;
}
