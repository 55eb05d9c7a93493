"""Tools that know nothing of the demo: meshes, shapes, painting, baking and the glTF writer."""
