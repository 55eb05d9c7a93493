// One triangle over the viewport. Draw three vertices with no attributes.

ON_SCREEN out vec2 screenUv;  // 0..1 across the viewport.
ON_SCREEN out vec2 sceneUv;   // The same place in `source`, if that is the host's colour.
flat out vec4 sceneLimits;    // The centres of the area's first and last pixels there.
flat out vec2 texel;          // The size of one of `source`'s.

void main() {
    screenUv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    texel = 1.0 / vec2(textureSize(source, 0));
    sceneUv = (area.xy + screenUv * area.zw) * texel;
    sceneLimits = vec4(area.xy + 0.5, area.xy + area.zw - 0.5) * texel.xyxy;
    gl_Position = vec4(screenUv * 2.0 - 1.0, 0.0, 1.0);
}
