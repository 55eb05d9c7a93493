// Depth of field, last of three: lays the blur over the sharp frame. Blend with (ONE, ONE_MINUS_SRC_ALPHA).

uniform sampler2D blurred;
uniform float radius;  // Of the widest blur, in the frame's pixels.

out vec4 result;

void main() {
    vec2 uv = gl_FragCoord.xy * 0.5 / vec2(textureSize(blurred, 0));
    vec4 blur = textureLod(blurred, uv, 0.0);
    float share = max(smoothstep(0.3, 2.0, abs(defocusAt(ivec2(gl_FragCoord.xy))) * radius), blur.a);
    result = vec4(blur.rgb, 1.0) * share;
}
