layout(location = 0) out uvec4 word;

void main() {
    word = surveyWord(wordOfTexel(ivec2(gl_FragCoord.xy)));
}
