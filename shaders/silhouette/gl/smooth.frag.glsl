layout(location = 0) out uvec4 result;

void main() {
    result = smoothWord(ivec2(gl_FragCoord.xy) - ivec2(0, spreadRow()));
}
