// Empties the mask's tiles in use. The depth range puts them on the far plane.
layout(location = 0) out uint nobody;

void main() {
    nobody = 0u;
}
