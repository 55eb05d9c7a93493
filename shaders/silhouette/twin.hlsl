// Scrim: the output of a twin's pixel shader. Return it as uint : SV_Target, after any discard. twin.glsl says the same.

// code: Twin::code, or scrim::coverCode. facing: dot(normal, direction to the camera), of unit vectors.
uint scrimWriteTwin(uint code, float3 linearBaseColor, float facing) {
    float shade = sqrt(saturate(dot(linearBaseColor, float3(0.2126, 0.7152, 0.0722))));
    // Written so that the NaN of a zero-length normal counts as facing the camera.
    float grazing = abs(facing) < 1.0 ? 1.0 - abs(facing) : 0.0;
    return code | (uint(shade * 255.0 + 0.5) << 13) | (uint(grazing * 2047.0 + 0.5) << 21);
}

// The same for a code from Twins::codes, which leaves some instances out.
uint scrimWriteInstancedTwin(uint code, float3 linearBaseColor, float facing) {
    if (code == 0u) discard;
    return scrimWriteTwin(code, linearBaseColor, facing);
}
