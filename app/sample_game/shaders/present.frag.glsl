// The finished picture, with the game's own anti-aliasing.
uniform sampler2D picture;
uniform bool antiAliasing;

out vec4 result;

vec3 colorAt(vec2 offset) {
    return textureLod(picture, (gl_FragCoord.xy + offset) / vec2(textureSize(picture, 0)), 0.0).rgb;
}

float lightnessAt(vec2 offset) {
    return dot(colorAt(offset), vec3(0.2126, 0.7152, 0.0722));
}

// Blurs along an edge, never across it.
vec3 smoothedColor() {
    float rising = lightnessAt(vec2(0.5, 0.5)) - lightnessAt(vec2(-0.5, -0.5));
    float falling = lightnessAt(vec2(0.5, -0.5)) - lightnessAt(vec2(-0.5, 0.5));
    vec2 along = vec2(falling - rising, rising + falling);
    if (length(along) < 0.03) return colorAt(vec2(0.0));
    along = normalize(along);
    return 0.3 * (colorAt(0.4 * along) + colorAt(-0.4 * along)) + 0.2 * (colorAt(1.2 * along) + colorAt(-1.2 * along));
}

void main() {
    result = vec4(antiAliasing ? smoothedColor() : colorAt(vec2(0.0)), 1.0);
}
