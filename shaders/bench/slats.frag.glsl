// Upright slats that cover 14 pixels in every 20.
layout(location = 0) out vec4 color;

void main() {
    if (int(gl_FragCoord.x) % 20 >= 14) discard;
    color = vec4(0.25, 0.25, 0.25, 1.0);
}
