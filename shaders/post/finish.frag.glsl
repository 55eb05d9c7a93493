// From the frame's linear light to the picture's sRGB bytes: bloom, tone mapping, grade. Follows grade.glsl.

uniform sampler2D frame;
uniform float pixelScale;  // The side of the square that each of the frame's pixels becomes.
uniform sampler2D bloom;
uniform float bloomIntensity;
uniform float exposureGain;
uniform vec3 whiteBalance;
uniform float saturation;
uniform float contrast;
uniform float vignette;
uniform mat3 colorVision;

out vec4 result;

void main() {
    vec2 pixel = floor(gl_FragCoord.xy / pixelScale);
    vec2 uv = (pixel + 0.5) / vec2(textureSize(frame, 0));
    vec3 color = clamp(texelFetch(frame, ivec2(pixel), 0).rgb, 0.0, 6e4);
#ifdef BLOOM
    color += textureLod(bloom, uv, 0.0).rgb * bloomIntensity;
#endif
    color = toneMap(color * exposureGain);
#ifdef GRADE
    color = grade(color, whiteBalance, saturation, contrast) * vignetteGain(uv, vignette);
#endif
#ifdef COLOR_VISION
    color = clamp(colorVision * color, 0.0, 1.0);
#endif
    result = vec4(encodeSrgb(color), 1.0);
}
