// The look's light, sky and fog. core/render/environment.cpp fills the block. Colours are linear.

layout(std140) uniform Environment {
    vec3 toSun;
    float shadowStrength;
    vec3 sunLight;
    float emissiveScale;
    vec3 skyLight;
    float fogStart;
    vec3 groundLight;
    float fogDensity;
    vec3 zenithColor;
    float fogOpacity;
    vec3 horizonColor;
    float shadowRadius;  // Metres.
    vec3 fogColor;
    float shadowReach;  // Metres along the view axis.
    mat4 worldToSun;
    vec4 cascadeStarts;      // Metres along the view axis.
    vec4 cascadeScales[4];   // From the sun's space to the map's; w is a texel's side in metres.
    vec4 cascadeOffsets[4];
    float fogFalloff;  // Per metre of height.
    float originHeight;  // In the world, of the point that the frame is drawn round.
};

// What a matt surface receives from sky and ground. The side toward the sun is a little brighter, which keeps the
// walls of a house apart in its shade.
vec3 ambientLight(vec3 normal) {
    return mix(groundLight, skyLight, normal.y * 0.5 + 0.5) * (1.0 + 0.22 * dot(normal.xz, toSun.xz));
}

// It deepens below the horizon as it does above, so that a diorama seen from on high floats in a sky too.
vec3 backdrop(vec3 direction) {
    float height = direction.y > 0.0 ? direction.y * 2.2 : direction.y * -1.1;
    float rest = max(1.0 - height, 0.0);
    return mix(zenithColor, horizonColor, rest * (direction.y > 0.0 ? rest : 1.0));
}

// The fog's mean density between two heights, as a share of what it is at 0 and below.
float fogThinning(float one, float other) {
    vec2 heights = vec2(min(one, other), max(one, other) + 0.01);
    vec2 above = max(heights, 0.0);
    vec2 below = heights - above;
    float decay = max(fogFalloff * (above.y - above.x), 1e-3);
    float mean = exp(-fogFalloff * above.x) * (1.0 - exp(-decay)) / decay;
    return (below.y - below.x + (above.y - above.x) * mean) / (heights.y - heights.x);
}

// Of a point at `height`. The line from it to the eye rises by `rise` for each metre along the view axis.
float fogCover(float distance, float height, float rise) {
    float through = max(distance - fogStart, 0.0);
#ifdef HEIGHT_FOG
    height += originHeight;
    through *= fogThinning(height, height + rise * through);
#endif
    return fogOpacity * (1.0 - exp(-fogDensity * through));
}
