layout(location = 0) out uvec2 summary;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(1, TILE);
    uvec2 sum = uvec2(0u);
    for (int row = 0; row < TILE; ++row) sum = summarise(sum, wordAt(first + ivec2(0, row)), row);
    summary = sum | uvec2(0u, SURVEYED);
}
