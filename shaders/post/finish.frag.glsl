// From the scene's light to the picture: bloom, exposure, tone mapping, grade and vignette.

ON_SCREEN in vec2 screenUv;
ON_SCREEN in vec2 sceneUv;
flat in vec4 sceneLimits;

uniform sampler2D second;  // The bloom.

out vec4 result;

void main() {
#ifdef STRETCHED
    vec3 color = lightOf(textureLod(source, clamp(sceneUv, sceneLimits.xy, sceneLimits.zw), 0.0));
#else
    vec3 color = lightOf(textureLod(source, sceneUv, 0.0));
#endif
#ifdef BLOOM
    color += textureLod(second, screenUv, 0.0).rgb * bloomIntensity;
#endif
#ifdef EXPOSURE
    color *= exposureGain;
#endif
    color = toneMap(color);
#if defined(CONTRAST)
    color = grade(color, whiteBalance, saturation, contrast);
#elif defined(GRADE)
    color = grade(color, whiteBalance, saturation, 1.0);
#endif
#ifdef COLOR_WHEELS
    color = gradeWheels(color, shadows, midtones, highlights);
#endif
#ifdef VIGNETTE
    color *= vignetteGain(screenUv, vignette);
#endif
#ifdef GAMMA_OUTPUT
    color = encodeSrgb(color);
#endif
    result = vec4(color, 1.0);
}
