// What every step of post-processing is given. core/post/plan.hpp has the same block, and says what each member is.

layout(std140) uniform Constants {
    vec4 area;
    vec4 toDistance;
    vec4 toWeight;
    vec3 focus;
    float blurRadius;
    vec3 whiteBalance;
    float exposureGain;
    vec2 toNearness;
    float logarithmicRange;
    int blurRings;
    float saturation;
    float contrast;
    float vignette;
    float bloomIntensity;
    vec3 shadows;
    float bloomThreshold;
    vec3 midtones;
    float widerShare;
    vec3 highlights;
};

uniform sampler2D source;

#ifdef GL_ES
#define ON_SCREEN
#else
#define ON_SCREEN noperspective
#endif
