// A finished frame as a tool shows it. Follows post/grade.glsl.

uniform sampler2D frame;
uniform int pixelScale;  // The side of the square that each of the frame's pixels becomes.
uniform mat3 colorVision;

out vec4 result;

void main() {
    result = texelFetch(frame, ivec2(gl_FragCoord.xy) / pixelScale, 0);
#ifdef COLOR_VISION
    result.rgb = encodeSrgb(clamp(colorVision * decodeSrgb(result.rgb), 0.0, 1.0));
#endif
}
