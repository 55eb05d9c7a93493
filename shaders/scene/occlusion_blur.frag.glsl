// Averages the 4 x 4 block of occlusion.frag.glsl's spirals, but not across an edge in depth.

uniform sampler2D occlusion;

out float openness;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(occlusion, 0) - 1;
    float center = distanceAt(pixel);
    float tolerance = 0.04 + 0.008 * abs(center);
    vec2 sum = vec2(0.0);
    for (int y = -2; y < 2; ++y) {
        for (int x = -2; x < 2; ++x) {
            ivec2 other = clamp(pixel + ivec2(x, y), ivec2(0), last);
            float weight = clamp(2.0 - abs(distanceAt(other) - center) / tolerance, 0.0, 1.0);
            sum += vec2(texelFetch(occlusion, other, 0).r, 1.0) * weight;
        }
    }
    openness = sum.x / sum.y;
}
