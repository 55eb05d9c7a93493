// How far out of focus a pixel of the area is: -1 (wholly, in front) to 1 (wholly, behind).

uniform sampler2D second;  // The scene's depth.

float distanceAt(vec2 pixel) {
    float depth = texelFetch(second, ivec2(area.xy + pixel), 0).r;
#ifdef LOGARITHMIC
    return exp2(depth * logarithmicRange) - 1.0;
#else
    vec4 point = vec4(pixel, toNearness.x + toNearness.y * depth, 1.0);
    return dot(toDistance, point) / max(dot(toWeight, point), 1e-20);  // The far plane may be at infinity.
#endif
}

// `pixel` is its centre.
float defocusAt(vec2 pixel) {
#ifdef TILT_SHIFT
    float away = pixel.y - focus.x;
#else
    float away = distanceAt(pixel) - focus.x;
#endif
    float amount = clamp((abs(away) - focus.y) * focus.z, 0.0, 1.0);
    return away < 0.0 ? -amount : amount;
}
