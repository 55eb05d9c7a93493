// Ambient occlusion from depth alone. Each pixel of a 4 x 4 block turns its spiral differently, and
// occlusion_blur.frag.glsl averages such a block.

uniform vec2 viewScale;  // From -1..1 across the frame to metres: at any distance, or if perspective at 1 m.
uniform float perspective;
uniform float radius;  // Metres.
uniform float strength;

out float openness;

const int taps = 12;

vec3 pointAt(ivec2 pixel) {
    ivec2 size = textureSize(sceneDepth, 0);
    float distance = distanceAt(clamp(pixel, ivec2(0), size - 1));
    vec2 across = (vec2(pixel) + 0.5) / vec2(size) * 2.0 - 1.0;
    return vec3(across * viewScale * mix(1.0, distance, perspective), -distance);
}

// Toward whichever neighbour is likelier on the same surface.
vec3 surfaceStep(ivec2 pixel, ivec2 axis, vec3 center) {
    vec3 ahead = pointAt(pixel + axis) - center;
    vec3 behind = center - pointAt(pixel - axis);
    ivec2 last = textureSize(sceneDepth, 0) - 1;
    if (any(greaterThan(pixel + axis, last))) return behind;
    if (any(lessThan(pixel - axis, ivec2(0)))) return ahead;
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 size = textureSize(sceneDepth, 0);
    vec3 center = pointAt(pixel);
    vec3 normal = unit(cross(surfaceStep(pixel, ivec2(1, 0), center), surfaceStep(pixel, ivec2(0, 1), center)));

    float metresPerPixel = 2.0 * viewScale.y * mix(1.0, -center.z, perspective) / float(size.y);
    float reach = min(radius, metresPerPixel * float(size.y) * 0.08);
    int cell = (pixel.x & 3) * 4 + (pixel.y & 3);
    float turn = float((cell * 7) & 15) * (6.2831853 / 16.0);
    vec2 aside = vec2(cos(turn), sin(turn));
    mat2 nextTap = mat2(cos(goldenAngle), sin(goldenAngle), -sin(goldenAngle), cos(goldenAngle));

    float covered = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        float along = (float(tap) + (float(cell) + 0.5) / 16.0) / float(taps);
        ivec2 other = pixel + ivec2(round(aside * (1.0 + along * reach / metresPerPixel)));
        vec3 toOther = pointAt(clamp(other, ivec2(0), size - 1)) - center;
        float squared = dot(toOther, toOther);
        float rise = dot(toOther, normal) * inversesqrt(squared + 1e-4 * reach * reach);
        covered += max(rise - 0.12, 0.0) * max(1.0 - squared / (2.25 * reach * reach), 0.0);
        aside = nextTap * aside;
    }
    openness = exp(-covered * strength * (6.0 / float(taps)));
}
