// Depth of field, first of three: halves the frame, with the defocus in alpha.

uniform sampler2D frame;

out vec4 result;

void main() {
    ivec2 last = textureSize(frame, 0) - 1;
    vec4 sum = vec4(0.0);
    float nearest = 1.0;
    for (int corner = 0; corner < 4; ++corner) {
        ivec2 pixel = min(ivec2(gl_FragCoord.xy) * 2 + ivec2(corner & 1, corner >> 1), last);
        vec3 color = texelFetch(frame, pixel, 0).rgb;
        // A lone glint would become a flickering disc.
        sum += vec4(color, 1.0) / (1.0 + 0.25 * max(color.r, max(color.g, color.b)));
        nearest = min(nearest, defocusAt(pixel));
    }
    result = vec4(sum.rgb / sum.a, nearest);
}
