// Depth of field, second of three: gathers a disc at half size. Alpha is how much a blurred foreground covers.

ON_SCREEN in vec2 screenUv;
flat in vec2 texel;

out vec4 result;

vec4 sum = vec4(0.0);

#ifdef TILT_SHIFT

void gather(vec2 offset, float away) {
    sum.rgb += textureLod(source, screenUv + offset, 0.0).rgb;
}

#else

float ownDefocus;
float spill = 0.0;

// A tap counts if its own disc reaches here. What lies behind cannot blur over what is sharper.
void gather(vec2 offset, float away) {
    vec4 other = textureLod(source, screenUv + offset, 0.0);
    float defocus = other.a * 2.0 - 1.0;
    float extent = defocus > ownDefocus ? min(abs(defocus), abs(ownDefocus)) : abs(defocus);
    float weight = clamp(extent * 0.5 * blurRadius - away + 0.5, 0.0, 1.0);
    sum += vec4(other.rgb, 1.0) * weight;
    if (defocus < min(ownDefocus, 0.0) - 0.1) spill += weight;
}

#endif

// Rings of four taps, each a quarter turn from the next, so that even one ring neither shifts nor smears the picture.
// From ring to ring they turn by a quarter of the golden angle, which spreads them evenly.
void gatherDisc(float reach) {
    const float turn = 2.39996323 / 4.0;
    const mat2 nextRing = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    vec2 aside = vec2(0.70710678);
    float ringArea = reach * reach / float(blurRings);
    float within = 0.5 * ringArea;
    for (int ring = 0; ring < blurRings; ++ring) {
        float away = sqrt(within);
        vec2 along = aside * away * texel;
        vec2 across = vec2(-aside.y, aside.x) * away * texel;
        gather(along, away);
        gather(across, away);
        gather(-along, away);
        gather(-across, away);
        aside = nextRing * aside;
        within += ringArea;
    }
}

void main() {
    float taps = float(4 * blurRings);
#ifdef TILT_SHIFT
    gatherDisc(abs(defocusAt(gl_FragCoord.xy * 2.0)) * 0.5 * blurRadius);
    result = vec4(sum.rgb / taps, 0.0);
#else
    vec4 center = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    ownDefocus = center.a * 2.0 - 1.0;
    sum = vec4(center.rgb, 1.0);
    gatherDisc(0.5 * blurRadius);
    result = vec4(sum.rgb / sum.a, min(3.0 * spill / taps, 1.0));
#endif
}
