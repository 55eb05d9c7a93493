// Depth of field, second of three: gathers a disc at half size. Alpha is how much a blurred foreground covers.

in vec2 screenUv;

uniform sampler2D halfFrame;
uniform float radius;  // Of the widest blur, in this texture's pixels.
uniform int taps;

out vec4 result;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(halfFrame, 0));
    vec4 center = texelFetch(halfFrame, ivec2(gl_FragCoord.xy), 0);
    float ownRadius = abs(center.a) * radius;
#ifdef TILT_SHIFT
    float reach = ownRadius;
#else
    float reach = radius;
#endif

    const float goldenAngle = 2.39996323;
    mat2 nextTap = mat2(cos(goldenAngle), sin(goldenAngle), -sin(goldenAngle), cos(goldenAngle));
    vec2 aside = vec2(1.0, 0.0);
    vec4 sum = vec4(center.rgb, 1.0);
    float spill = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        float away = reach * sqrt((float(tap) + 0.5) / float(taps));
        vec4 other = textureLod(halfFrame, screenUv + aside * away * texel, 0.0);
        aside = nextTap * aside;
#ifdef TILT_SHIFT
        sum += vec4(other.rgb, 1.0);
#else
        // A tap counts if its own disc reaches here. What lies behind cannot blur over what is sharper.
        float otherRadius = abs(other.a) * radius;
        if (other.a > center.a) otherRadius = min(otherRadius, ownRadius);
        float weight = clamp(otherRadius - away + 0.5, 0.0, 1.0);
        sum += vec4(other.rgb, 1.0) * weight;
        if (other.a < min(center.a, 0.0) - 0.1) spill += weight;
#endif
    }
    result = vec4(sum.rgb / sum.a, min(3.0 * spill / float(taps), 1.0));
}
