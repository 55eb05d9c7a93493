// Says what is drawn at a pixel, by the twins' rules.

uniform uvec2 codes;
uniform float twinCutoff;

out uvec4 found;  // The code, and the bits of the position.

void main() {
    float alpha = baseColor().a;
    cutOut(alpha);
    found = uvec4(alpha >= twinCutoff ? codes.x : codes.y, floatBitsToUint(worldPosition));
}
