// Joined ahead of every scene shader.

const float goldenAngle = 2.39996323;

// normalize(), but zero stays zero: one NaN would spread through blur and bloom.
vec3 unit(vec3 vector) {
    return vector * inversesqrt(max(dot(vector, vector), 1e-36));
}

// Jimenez's interleaved gradient noise, 0..1.
float pixelNoise(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715))));
}
