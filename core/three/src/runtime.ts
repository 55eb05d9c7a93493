// The WebAssembly module, which every view shares.
import type { Problem } from "./problem.js";
import createCore from "./scrim_core.js";

type Address = number;

/** Emscripten knows a WebGL object by its place in one of these. */
export type NameTable = (object | null | undefined)[];

interface Callbacks {
  /** What was logged since it was last emptied. */
  readonly problems: Problem[];
  log(problem: Problem): void;
  drawTwins(twins: Address, count: number): void;
  readFile(path: string): Uint8Array | undefined;
}

/** ../binding/exports_web.cpp says what the functions do. */
export interface Runtime extends Callbacks {
  /** These are replaced when the memory grows. */
  readonly HEAP32: Int32Array;
  readonly HEAPF32: Float32Array;
  readonly GL: {
    readonly framebuffers: NameTable;
    readonly textures: NameTable;
    readonly syncs: NameTable;
    getNewId: (table: NameTable) => number;
    registerContext(gl: WebGL2RenderingContext, attributes: { majorVersion: 2 }): number;
    makeContextCurrent(context: number): void;
    deleteContext(context: number): void;
  };
  UTF8ToString(text: Address): string;
  allocateUTF8(text: string): Address;
  _free(text: Address): void;

  _frameAddress(): Address;
  _twinSnippet(): Address;
  _codeOfCover(): number;
  _heapBytes(): number;
  _resolveLook(name: Address, json: Address): Address;
  _canReadCanvasDepth(): number;
  _createView(): Address;
  _destroyView(view: Address): void;
  _connect(view: Address, capacity: number): void;
  _setLooks(view: Address, from: Address, to: Address): void;
  _blend(view: Address, amount: number): void;
  _currentLook(view: Address): Address;
  _subjectsAddress(view: Address, count: number): Address;
  _draw(view: Address): void;
  _drawPost(view: Address): void;
  _diagnose(view: Address, id: number): Address;
  _recentRails(view: Address): number;
  _readRails(view: Address): number;
  _railsAddress(view: Address, count: number): Address;
  _restoreRails(view: Address): void;
  _gpuBytes(view: Address): number;
}

async function start(): Promise<Runtime> {
  const problems: Problem[] = [];
  const callbacks: Callbacks = {
    problems,
    log: (problem) => problems.push(problem),
    drawTwins: () => undefined,
    readFile: () => undefined,
  };
  const runtime = (await createCore(callbacks)) as Runtime;

  // Emscripten never uses a name twice, so the hidden query's fence of each frame would grow its tables for ever.
  const { GL } = runtime;
  const neverUsed = GL.getNewId;
  GL.getNewId = (table) => {
    if (table !== GL.syncs) return neverUsed(table);
    let name = 1;
    while (table[name]) ++name;
    return name;
  };
  return runtime;
}

let loading: Promise<Runtime> | undefined;

export function loadRuntime(): Promise<Runtime> {
  loading ??= start().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Calls `use` with two strings in the module's memory. One that is undefined is a null pointer. */
export function withTexts<Result>(
  runtime: Runtime,
  first: string,
  second: string | undefined,
  use: (first: Address, second: Address) => Result,
): Result {
  const addresses = [runtime.allocateUTF8(first), second === undefined ? 0 : runtime.allocateUTF8(second)] as const;
  try {
    return use(...addresses);
  } finally {
    for (const address of addresses) runtime._free(address);
  }
}
