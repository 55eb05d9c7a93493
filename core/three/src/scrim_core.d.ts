// Emscripten's output, built from ../binding.
export default function createCore(callbacks: object): Promise<unknown>;
