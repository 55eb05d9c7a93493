// The least that a game does with a finished scene: each pixel read once, and written to the window as it is.
uniform sampler2D scene;

layout(location = 0) out vec4 color;

void main() {
    color = texelFetch(scene, ivec2(gl_FragCoord.xy), 0);
}
