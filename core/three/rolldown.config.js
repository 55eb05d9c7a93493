// pack.sh runs this on what tsc and Emscripten wrote.
export default {
  input: ["./index.js", "./addons.js", "./postprocessing.js"],
  external: [/^three/, "postprocessing"],
  // Compressing would turn functions into closures, which allocate in every frame.
  output: { minify: { compress: false, mangle: true } },
};
