// A wave that runs down the body and widens toward the tail. Scrim knows nothing of it: the twin is drawn with this
// same code, so the silhouette follows.
vec3 deform(vec3 position, float stride, float phase, float pace) {
    float width = 0.42 - 0.15 * position.y;
    return position + vec3(width * sin(phase + 3.2 * position.y), 0.1 + 0.1 * sin(phase), 0.0);
}
