// The game's whole post stack: anti-aliasing, exposure, one tone curve and sRGB encoding.
uniform sampler2D scene;
uniform float exposure;
uniform bool toneMapping;
uniform bool antiAliasing;

out vec4 result;

vec3 colorAt(vec2 offset) {
    return textureLod(scene, (gl_FragCoord.xy + offset) / vec2(textureSize(scene, 0)), 0.0).rgb;
}

float lightnessAt(vec2 offset) {
    return sqrt(dot(colorAt(offset), vec3(0.2126, 0.7152, 0.0722)));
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

// The Khronos PBR Neutral curve.
vec3 toneMapped(vec3 color) {
    const float knee = 0.76;
    float darkest = min(color.r, min(color.g, color.b));
    color -= darkest < 0.08 ? darkest - 6.25 * darkest * darkest : 0.04;
    float peak = max(color.r, max(color.g, color.b));
    if (peak < knee) return color;
    float newPeak = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(newPeak), color * newPeak / peak, 1.0 / (0.15 * (peak - newPeak) + 1.0));
}

void main() {
    vec3 color = exposure * (antiAliasing ? smoothedColor() : colorAt(vec2(0.0)));
    color = clamp(toneMapping ? toneMapped(color) : color, 0.0, 1.0);
    result = vec4(mix(12.92 * color, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color)), 1.0);
}
