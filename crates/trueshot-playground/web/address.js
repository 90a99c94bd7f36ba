// Keeps the address, the history and the scenes' tabs in step with the visitor's work.
//
// A draft is the work on one scene, from a link or a reset onward. An entry in the history names a draft,
// so Back and Forward come to that as it is now, with all that has been drawn since.
import { find, findAll, make, notify } from "./dom.js";
import * as link from "./link.js";

/** Each draft's link, and each scene's latest draft. They last as long as the browser's tab, where that is allowed. */
let kept = { drafts: /** @type {string[]} */ ([]), latest: /** @type {Record<string, number>} */ ({}) };
let draft = 0;
let timer = 0;
/** @type {Scene[]} */
let scenes = [];
/** @type {(work: Work) => void} */
let open;

/** @type {(all: Scene[], show: typeof open) => void} */
export function followAddress(all, show) {
  [scenes, open] = [all, show];
  try {
    kept = JSON.parse(sessionStorage.getItem("trueshot drafts") ?? "") ?? kept;
  } catch {}
  const tabs = scenes.map(({ name }) => {
    const tab = make("a", { href: kept.drafts[kept.latest[name]] ?? `#${name}`, textContent: name });
    tab.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (!tab.ariaCurrent) go(kept.latest[name] ?? null, tab.hash);
      if (find("nav").matches(":popover-open")) find("nav").hidePopover();
    };
    return tab;
  });
  find("nav").replaceChildren(...tabs);
  addEventListener("popstate", () => follow(true));
  follow(true);
}

/** With no draft, it starts one from the address. */
export function go(/** @type {number | null} */ to, /** @type {string} */ address) {
  updateAddress();
  history.pushState(to, "", address);
  follow(false);
}

function follow(/** @type {boolean} */ mayHideWork) {
  draft = kept.drafts[history.state] ? history.state : kept.drafts.length;
  const { work, fault } = link.read(kept.drafts[draft] ?? location.hash, scenes);
  const other = kept.latest[work.scene.name];
  const drawn = link.read(kept.drafts[other] ?? "", scenes).work;
  const hidesDrawing = [work, drawn.scene.layout].every((it) => !link.isSameLayout(it, drawn));
  open(work);
  remember(work);
  updateAddress();
  if (!mayHideWork || !hidesDrawing) return notify(fault);
  const what = work.waypoints.length > 0 ? "gates that you moved" : "walls that you drew";
  notify(`${fault} This is not the scene with the ${what}.`.trim(), () => go(other, kept.drafts[other]));
}

/** Browsers refuse a flood of changes to the address, so that waits for a pause. */
export function remember(/** @type {Work} */ work) {
  const { name } = work.scene;
  kept.drafts[draft] = link.write(work);
  kept.latest[name] = draft;
  for (const tab of findAll("nav a")) {
    tab.ariaCurrent = tab.textContent === name ? "page" : null;
    if (tab.ariaCurrent) tab.setAttribute("href", kept.drafts[draft]);
  }
  try {
    sessionStorage.setItem("trueshot drafts", JSON.stringify(kept));
  } catch {}
  clearTimeout(timer);
  timer = setTimeout(updateAddress, 350);
}

function updateAddress() {
  clearTimeout(timer);
  history.replaceState(draft, "", kept.drafts[draft]);
}
