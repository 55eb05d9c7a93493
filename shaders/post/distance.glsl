// Reads the scene's depth as metres along the view axis, in either projection.

uniform sampler2D sceneDepth;
// Of the projection P, column by column: P[2][2], P[3][2], P[2][3], P[3][3].
uniform vec4 depthTerms;

float distanceOfDepth(float depth) {
    float z = depth * 2.0 - 1.0;
    return (z * depthTerms.w - depthTerms.y) / (z * depthTerms.z - depthTerms.x);
}

float distanceAt(ivec2 pixel) {
    return distanceOfDepth(texelFetch(sceneDepth, pixel, 0).r);
}
