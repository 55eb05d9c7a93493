// What every pass's fragment shader knows of a surface.

in vec3 worldPosition;
in vec3 worldNormal;
centroid in vec4 vertexColor;
in vec2 baseUv;

uniform sampler2D baseMap;
uniform vec4 baseColorFactor;
uniform vec4 uvBounds;  // Keeps a sprite's filter out of the next frame on its sheet.
uniform float cutoff;
uniform vec4 eye;         // Its position and 1, or for an orthographic view the direction toward it and 0.
uniform vec4 depthPlane;  // Gives a point's distance along the view axis.

// Whether this part has vertex colours, a base map and an emissive map, where the program is able to read them.
#ifdef GENERAL
uniform bvec3 present;
#else
const bvec3 present = bvec3(true);
#endif

vec4 baseColor() {
    vec4 color = baseColorFactor;
#ifdef COLORS
    if (present.x) color *= vertexColor;
#endif
#if defined(BASE_MAP) && defined(WINDOWED)
    if (present.y) color *= texture(baseMap, clamp(baseUv, uvBounds.xy, uvBounds.zw));
#elif defined(BASE_MAP)
    color *= texture(baseMap, baseUv);
#endif
    return color;
}

// Call it after everything that takes a derivative.
void cutOut(float alpha) {
#ifdef CUTOUT
    if (alpha < cutoff) discard;
#endif
}

// On the side that is drawn.
vec3 surfaceNormal() {
#ifdef NORMALS
    return unit(gl_FrontFacing ? worldNormal : -worldNormal);
#else
    return unit(cross(dFdx(worldPosition), dFdy(worldPosition)));
#endif
}

vec3 directionToEye() {
    return normalize(eye.xyz - worldPosition * eye.w);
}

float viewDistance() {
    return dot(depthPlane.xyz, worldPosition) + depthPlane.w;
}
