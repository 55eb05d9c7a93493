// Scrim: the output of a twin's fragment shader. Call scrimWriteTwin() once, after any discard.
layout(location = 0) out highp uint scrimMask;

// code: Twin::code, or scrim::coverCode. facing: dot(normal, direction to the camera), of unit vectors.
void scrimWriteTwin(highp uint code, highp vec3 linearBaseColor, highp float facing) {
    highp float shade = sqrt(clamp(dot(linearBaseColor, vec3(0.2126, 0.7152, 0.0722)), 0.0, 1.0));
    // Written so that the NaN of a zero-length normal counts as facing the camera.
    highp float grazing = abs(facing) < 1.0 ? 1.0 - abs(facing) : 0.0;
    scrimMask = code | (uint(shade * 255.0 + 0.5) << 13) | (uint(grazing * 2047.0 + 0.5) << 21);
}

// The same for a code from Twins::codes, which leaves some instances out.
void scrimWriteInstancedTwin(highp uint code, highp vec3 linearBaseColor, highp float facing) {
    if (code == 0u) discard;
    scrimWriteTwin(code, linearBaseColor, facing);
}
