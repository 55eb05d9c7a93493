// Depth of field, last of three: lays the blur over the sharp scene. Blend with (ONE, ONE_MINUS_SRC_ALPHA).

flat in vec2 texel;

out vec4 result;

void main() {
    vec2 pixel = gl_FragCoord.xy - area.xy;
    vec4 blur = textureLod(source, pixel * 0.5 * texel, 0.0);
    float share = max(smoothstep(SHARPEST_BLUR, 2.0, abs(defocusAt(pixel)) * blurRadius), blur.a);
    result = vec4(storedOf(blur.rgb), 1.0) * share;
}
