/** Something wrong with a preset, a value or a frame. */
export interface Problem {
  readonly severity: "warning" | "error";
  /** Stable, in kebab case: "out-of-range". */
  readonly code: string;
  /** A sentence for people: the value, and what is allowed. */
  readonly message: string;
  /** The JSON path, or empty: "characterSilhouette.fillOpacity". */
  readonly path: string;
  readonly file: string;
  /** From 1; 0 if not known. */
  readonly line: number;
  readonly column: number;
  /** All of the above in one line. */
  readonly text: string;
}

export class ScrimError extends Error {
  override readonly name = "ScrimError";

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map((problem) => problem.text).join("\n"));
  }
}

export interface Reporting {
  /** In "development", the default, an error throws a ScrimError. "deployed" logs it once and draws no silhouette. */
  mode?: "development" | "deployed";
  /** Receives warnings in both modes. Without it, they go to the console. */
  log?: (problem: Problem) => void;
}

export function problemOf(severity: Problem["severity"], code: string, message: string): Problem {
  return { severity, code, message, path: "", file: "", line: 0, column: 0, text: `${severity}: ${message} [${code}]` };
}

function logToConsole(problem: Problem): void {
  console[problem.severity === "error" ? "error" : "warn"](`Scrim: ${problem.text}`);
}

export function deliver(problems: readonly Problem[], { mode, log = logToConsole }: Reporting): void {
  if (mode !== "deployed" && problems.some((problem) => problem.severity === "error")) throw new ScrimError(problems);
  for (const problem of problems) log(problem);
}
