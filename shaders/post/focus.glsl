// How far out of focus a pixel is: -1 (wholly, in front) to 1 (wholly, behind). Follows distance.glsl.

// Its middle, the sharp reach on either side, and the reach beyond that over which blur grows: in metres, or with
// TILT_SHIFT in shares of the frame's height from the bottom.
uniform vec3 focus;

float defocusAt(ivec2 pixel) {
#ifdef TILT_SHIFT
    float away = (float(pixel.y) + 0.5) / float(textureSize(sceneDepth, 0).y) - focus.x;
#else
    float away = distanceAt(pixel) - focus.x;
#endif
    return sign(away) * clamp((abs(away) - focus.y) / max(focus.z, 1e-4), 0.0, 1.0);
}
