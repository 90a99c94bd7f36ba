/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {(selector: string) => HTMLElement[]} */
export const findAll = (selector) =>
  [...document.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, fields?: object, ...children: (Node | string)[]) => HTMLElementTagNameMap[Tag]} */
export const make = (tag, fields = {}, ...children) => {
  const element = Object.assign(document.createElement(tag), fields);
  element.append(...children);
  return element;
};

/** It is called on every frame, and to set the same text again would undo a selection. */
export function setText(/** @type {HTMLElement} */ element, /** @type {string} */ text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Shows a message until it is dismissed. An empty one dismisses the last. */
export function notify(/** @type {string} */ text, /** @type {(() => void) | null} */ restore = null) {
  Object.assign(find("#restore"), { hidden: !restore, onclick: restore });
  setText(find("#notice-text"), text);
  find("#notice").hidden = text === "";
  find("#dismiss").hidden = false;
}

/** The button says that it has copied only if it has. If not, `fallBack` must put the text where it can be selected. */
export async function copy(
  /** @type {HTMLElement} */ button,
  /** @type {string} */ text,
  /** @type {() => HTMLElement} */ fallBack,
) {
  try {
    await navigator.clipboard.writeText(text);
    say(button, "Copied");
  } catch {
    say(button, "Not copied");
    getSelection()?.selectAllChildren(fallBack());
  }
}

/** For a moment, in place of its label. */
export function say(/** @type {HTMLElement} */ button, /** @type {string} */ text) {
  button.dataset.label ??= button.textContent;
  button.textContent = text;
  clearTimeout(Number(button.dataset.timer));
  button.dataset.timer = `${setTimeout(() => setText(button, button.dataset.label ?? ""), 2500)}`;
}
