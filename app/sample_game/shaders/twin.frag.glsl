// Follows scrim::twinShaderSnippet().
uniform vec3 eye;

in vec3 worldPosition;
in vec3 worldNormal;
in vec3 baseColor;
flat in uint code;

void main() {
    scrimWriteTwin(code, baseColor, dot(normalize(worldNormal), normalize(eye - worldPosition)));
}
