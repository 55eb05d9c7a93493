// Between the host's colour target and linear light. Follows grade.glsl.

// One NaN or infinity, which additive blending can make of a half float, would spread through every blur.
vec3 lightOf(vec4 stored) {
    vec3 color = min(max(stored.rgb, 0.0), 6e4);
#ifdef GAMMA_SCENE
    color = decodeSrgb(color);
#endif
    return color;
}

// Filtered. An average of gamma values would dim thin lights, so there it is taken of their squares.
vec3 lightAround(vec2 uv) {
#ifdef GAMMA_SCENE
    ivec2 size = textureSize(source, 0);
    vec2 place = max(uv * vec2(size) - 0.5, 0.0), part = fract(place);
    vec3 squares[4];
    for (int i = 0; i < 4; ++i) {
        vec3 stored = max(texelFetch(source, min(ivec2(place) + ivec2(i & 1, i >> 1), size - 1), 0).rgb, 0.0);
        squares[i] = stored * stored;
    }
    vec3 mean = mix(mix(squares[0], squares[1], part.x), mix(squares[2], squares[3], part.x), part.y);
    return lightOf(vec4(sqrt(mean), 1.0));
#else
    return lightOf(textureLod(source, uv, 0.0));
#endif
}

vec3 storedOf(vec3 light) {
#ifdef GAMMA_SCENE
    light = encodeSrgb(min(light, 1.0));
#endif
    return light;
}
