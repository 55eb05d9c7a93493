// The panel, the drop target and the list of problems.

function element(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function showProblem(text: string): void {
  element("#problems").append(`${text}\n`);
}

export function showStatus(text: string): void {
  if (element("#hidden").textContent !== text) element("#hidden").textContent = text;
}

/** Runs what the visitor asked for, and shows what goes wrong. */
export async function attempt(action: () => Promise<void> | void): Promise<void> {
  element("#problems").replaceChildren();
  try {
    await action();
  } catch (error) {
    showProblem(error instanceof Error ? error.message : String(error));
  }
}

/** Adds a button, in place of one of that name. Returns what pressing it does. */
export function addPreset(name: string, choose: () => Promise<void> | void): () => Promise<void> {
  const list = element("#presets");
  const button = Object.assign(document.createElement("button"), { textContent: name, title: name });
  const press = async (): Promise<void> => {
    await choose();
    for (const each of Array.from(list.children)) each.ariaPressed = String(each === button);
  };
  button.addEventListener("click", () => void attempt(press));
  Array.from(list.children)
    .find((each) => each.textContent === name)
    ?.remove();
  list.append(button);
  return press;
}

export function takeFiles(take: (file: File) => Promise<void>): void {
  const takeAll = (files: FileList | null | undefined): void => {
    const list = Array.from(files ?? []);
    void attempt(async () => {
      for (const file of list) await take(file);
    });
  };
  const input = element("input") as HTMLInputElement;
  input.addEventListener("change", () => {
    takeAll(input.files);
    input.value = "";
  });
  for (const name of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(name, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name === "drop") takeAll(event.dataTransfer?.files);
    });
  }
}
