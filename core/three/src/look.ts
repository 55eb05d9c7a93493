import { deliver, type Problem, type Reporting } from "./problem.js";
import { loadRuntime, type Runtime, withTexts } from "./runtime.js";

type Section<Known = unknown> = Readonly<Known & Record<string, unknown>>;

/** A preset with every value and no base, as `scrim export` writes it. It is frozen: to change it, copy it. */
export interface Look {
  readonly name?: string;
  readonly characterSilhouette: Section | false;
  readonly lighting: Section<
    Record<"sunColor" | "skyColor" | "groundColor" | "zenithColor" | "horizonColor", string> &
      Record<"sunIntensity" | "sunAzimuth" | "sunElevation" | "shadowStrength" | "skyIntensity", number>
  >;
  readonly fog: Section<{ color: string; density: number; start: number; opacity: number }> | false;
  readonly depthOfField: Section | false;
  readonly bloom: Section | false;
  readonly grade: Section<
    Record<"exposure" | `${"shadows" | "midtones" | "highlights"}${"Hue" | "Amount" | "Brightness"}`, number>
  >;
  readonly toneMapping: "none" | "pbrNeutral" | "aces" | "agx";
  readonly antiAliasing: boolean;
  readonly postProcessing: boolean;
}

/** What a preset's file holds, with any values left out. */
export type Preset = Look | Readonly<Record<string, unknown>>;

/** A preset, its URL or its file, or the name of a built-in look. */
export type LookSource = Preset | string | URL | Blob;

const texts = new WeakMap<object, string>();

/** @internal */
export function lookFromText(text: string): Look {
  const look = JSON.parse(text, (_, value: unknown) => Object.freeze(value)) as Look;
  texts.set(look, text);
  return look;
}

interface Attempt {
  text: string;
  problems: Problem[];
  /** A file that it asked for, and that `files` does not mention. */
  wanted?: string;
}

function attempt(runtime: Runtime, name: string, json?: string, files?: Map<string, Uint8Array | undefined>): Attempt {
  let wanted: string | undefined;
  runtime.readFile = (path) => {
    if (!files?.has(path)) wanted = path;
    return files?.get(path);
  };
  const text = runtime.UTF8ToString(withTexts(runtime, name, json, (a, b) => runtime._resolveLook(a, b)));
  return { text, problems: runtime.problems.splice(0), wanted };
}

/** @internal Every value of a preset whose base, if it has one, is a built-in look. */
export function textOf(runtime: Runtime, preset: Preset, reporting: Reporting): string {
  const known = texts.get(preset);
  if (known !== undefined) return known;
  const { text, problems } = attempt(runtime, "", JSON.stringify(preset));
  deliver(problems, reporting);
  return text;
}

async function download(url: URL): Promise<Uint8Array | undefined> {
  try {
    const response = await fetch(url);
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined; // The runtime names the file, and who asked for it.
  }
}

const escapePath = (path: string): string => path.replace(/^\/+/, "/").split("/").map(encodeURIComponent).join("/");

/** Loads a preset with its bases, which are fetched from beside it, or from beside the page if it has no URL. */
export async function loadLook(source: LookSource, reporting: Reporting = {}): Promise<Look> {
  const runtime = await loadRuntime();
  const files = new Map<string, Uint8Array | undefined>();
  let origin = new URL(typeof document === "undefined" ? location.href : document.baseURI);
  let name = "";
  let json: string | undefined;
  if (source instanceof Blob) {
    name = source instanceof File ? source.name : "preset";
    files.set(name, new Uint8Array(await source.arrayBuffer()));
  } else if (typeof source !== "string" && !(source instanceof URL)) {
    json = JSON.stringify(source);
  } else if (typeof source === "string" && attempt(runtime, source).wanted === undefined) {
    name = source;
  } else {
    const url = new URL(source, origin);
    const hasFolder = url.pathname.startsWith("/"); // A data or blob URL has none.
    if (hasFolder) origin = url;
    name = hasFolder ? decodeURIComponent(url.pathname).replace(/\/+/g, "/") : "preset";
    files.set(name, await download(url));
  }
  // The runtime cannot wait for a file, so it starts again with each that it lacked.
  for (;;) {
    const { text, problems, wanted } = attempt(runtime, name, json, files);
    if (wanted === undefined) {
      deliver(problems, reporting);
      return lookFromText(text);
    }
    files.set(wanted, await download(new URL(escapePath(wanted), origin)));
  }
}
