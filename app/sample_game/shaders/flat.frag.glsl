in vec3 baseColor;
out vec4 result;

void main() {
    result = vec4(baseColor, 1.0);
}
