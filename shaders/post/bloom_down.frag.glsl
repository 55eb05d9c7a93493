// Bloom: halves a level with five bilinear taps.

ON_SCREEN in vec2 screenUv;
flat in vec2 texel;

out vec4 result;

vec3 tapAt(float x, float y) {
    return textureLod(source, screenUv + vec2(x, y) * texel, 0.0).rgb;
}

void main() {
    vec3 sum = 4.0 * tapAt(0.0, 0.0) + tapAt(-1.0, -1.0) + tapAt(1.0, -1.0) + tapAt(-1.0, 1.0) + tapAt(1.0, 1.0);
    result = vec4(sum / 8.0, 1.0);
}
