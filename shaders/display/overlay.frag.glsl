// Tests depth by hand, since the picture has none of its own and may be larger than the frame. Follows distance.glsl.

in vec4 overlayColor;

uniform float pixelScale;

out vec4 result;

void main() {
    // The slack, in metres, lets a triangle lie on the ground that it describes.
    if (distanceOfDepth(gl_FragCoord.z) > distanceAt(ivec2(gl_FragCoord.xy / pixelScale)) + 0.15) discard;
    result = vec4(overlayColor.rgb, 1.0) * overlayColor.a;
}
