uniform uint code;

void main() {
    scrimWriteTwin(code, vec3(0.6, 0.3, 0.1), 1.0);
}
