// VERTEX_LIT, in both stages: the low qualities light a rough dielectric at its vertices. What such a surface mirrors
// is so faint and so spread that a constant stands in. A software rasteriser pays a branch for each uniform that a
// fragment reads, so the fragment's half reads next to none.
#ifdef VERTEX_LIT

#ifdef VERTEX_STAGE
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec3 vertexAmbient;
VARYING vec3 vertexSun;
VARYING vec4 nearShadowPlace;  // In the first cascade; w is how far the second has already begun, in metres.
VARYING vec4 farShadowPlace;   // In the second; w is shadowFade().

#ifdef VERTEX_STAGE

void lightVertex(vec3 point, vec3 normal, float distance) {
    vertexAmbient = ambientLight(normal);
    vertexSun = sunLight * max(dot(normal, toSun), 0.0);
#ifdef SHADOW_TAPS
    nearShadowPlace.xyz = shadowPlace(point, normal, cascadeScales[0], cascadeOffsets[0].xyz);
    nearShadowPlace.w = distance - min(cascadeStarts[1], 1e6);
    farShadowPlace = vec4(shadowPlace(point, normal, cascadeScales[1], cascadeOffsets[1].xyz), shadowFade(distance));
#endif
}

#else

// Premultiplied by `base.a`. Local lights change too fast across a triangle, and so come from the fragment.
vec4 shadeFromVertices(vec4 base, vec3 localLight) {
    float visible = 1.0;
#ifdef SHADOW_TAPS
    vec4 place = nearShadowPlace.w < 0.0 ? vec4(nearShadowPlace.xyz, 0.0) : vec4(farShadowPlace.xyz, 1.0);
    visible = mix(1.0, texture(shadowMap, place.xywz), shadowStrength * clamp(farShadowPlace.w, 0.0, 1.0));
#endif
    return vec4((base.rgb + 0.018) * (vertexAmbient + vertexSun * visible + localLight), 1.0) * base.a;
}

#endif
#endif
