// Depth alone: the scene's at pixel centres, and the lights'.

uniform float opacity;

void main() {
    cutOut(baseColor().a);
#ifdef DITHERED
    // The shadow's filter turns the holes into a paler shadow.
    if (pixelNoise(gl_FragCoord.xy) >= opacity) discard;
#endif
#ifdef HOUSING
    // The inside of what stands within 25 cm of a light is its own bulb or lantern. A wall shows it its outside.
    if (!gl_FrontFacing && gl_FragCoord.w > 1.0 / 0.25) discard;
#endif
}
