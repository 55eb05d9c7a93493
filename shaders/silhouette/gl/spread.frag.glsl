layout(location = 0) out uvec4 result;

void main() {
    result = spreadWord(wordOfTexel(ivec2(gl_FragCoord.xy) - spreadOrigin()));
}
