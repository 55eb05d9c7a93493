// The owner and whether it is hidden, in one small texel for the later steps to read.
layout(location = 0) out uint kind;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    kind = ownerAt(pixel);
    if (kind >= FIRST_OWNER && hiddenAt(pixel)) kind |= HIDDEN;
}
