// Depth of field, first of three: halves the scene. Alpha is the defocus, moved into 0..1 for targets of 8 bits.

flat in vec4 sceneLimits;
flat in vec2 texel;

out vec4 result;

void main() {
    vec2 middle = gl_FragCoord.xy * 2.0;
#ifdef TILT_SHIFT
    vec3 color = lightAround(min((area.xy + middle) * texel, sceneLimits.zw));
    result = vec4(color, defocusAt(middle) * 0.5 + 0.5);
#else
    vec4 sum = vec4(0.0);
    float nearest = 1.0;
    for (int corner = 0; corner < 4; ++corner) {
        vec2 pixel = min(middle + vec2(corner & 1, corner >> 1), area.zw) - 0.5;
        vec3 color = lightOf(texelFetch(source, ivec2(area.xy + pixel), 0));
        // A lone glint would become a flickering disc.
        sum += vec4(color, 1.0) / (1.0 + 0.25 * max(color.r, max(color.g, color.b)));
        nearest = min(nearest, defocusAt(pixel));
    }
    result = vec4(sum.rgb / sum.a, nearest * 0.5 + 0.5);
#endif
}
