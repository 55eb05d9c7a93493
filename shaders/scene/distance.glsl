// Reads the scene's depth as metres along the view axis, in either projection.

uniform sampler2D sceneDepth;
// Of the projection P, column by column: P[2][2], P[3][2], P[2][3], P[3][3], with clip z from 0 to 1.
uniform vec4 depthTerms;

float distanceOfDepth(float depth) {
    return (depth * depthTerms.w - depthTerms.y) / (depth * depthTerms.z - depthTerms.x);
}

float distanceAt(ivec2 pixel) {
    return distanceOfDepth(texelFetch(sceneDepth, pixel, 0).r);
}
