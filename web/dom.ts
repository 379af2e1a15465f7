// Makes elements. A text is only ever put in as a text node, so no level's words become markup.
type Child = Node | string | null;
type Attributes = Readonly<Record<string, string>>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== null));
  return made;
}

export function box(className: string, ...children: Child[]): HTMLElement {
  return element("div", { class: className }, ...children);
}

export function button(
  attributes: Attributes,
  act: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", act);
  return made;
}

/** These two leave alone what is right already, which a screen reader would say again. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(target: Element, name: string, value: string): void {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = element("canvas", { "aria-hidden": "true" });
  canvas.width = Math.max(width, 1);
  canvas.height = Math.max(height, 1);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas.");
  return context;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness(): boolean {
  return reducedMotion.matches;
}

/** Swells an element for a moment, to show that it has changed. */
export function pop(target: Element): void {
  if (!prefersStillness()) target.animate({ scale: [1, 1.25, 1] }, 200);
}
