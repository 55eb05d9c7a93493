// Depth alone: the scene's at pixel centres, and the sun's.

uniform float opacity;

void main() {
    cutOut(baseColor().a);
#ifdef DITHERED
    // The shadow's filter turns the holes into a paler shadow.
    if (pixelNoise(gl_FragCoord.xy) >= opacity) discard;
#endif
}
