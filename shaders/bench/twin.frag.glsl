#ifndef VULKAN
#ifdef INSTANCED
flat in uint code;
#else
uniform uint code;
#endif
#endif

void main() {
#ifdef INSTANCED
    scrimWriteInstancedTwin(code, vec3(0.6, 0.3, 0.1), 1.0);
#else
    scrimWriteTwin(code, vec3(0.6, 0.3, 0.1), 1.0);
#endif
}
