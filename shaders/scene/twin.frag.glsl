// A twin, or a cover on the texels that are too faint for one. It follows the runtime's twinShaderSnippet().

uniform uvec2 codes;  // The twin's and a cover's.
uniform float twinCutoff;

void main() {
    vec4 color = baseColor();
#ifdef FACING
    float facing = dot(surfaceNormal(), directionToEye());
#else
    float facing = 1.0;
#endif
    cutOut(color.a);
    scrimWriteTwin(color.a >= twinCutoff ? codes.x : codes.y, color.rgb, facing);
}
