// Keeps the address, the history and the scenes' tabs in step with the visitor's work.
import { find, findAll, make } from "./dom.js";
import * as link from "./link.js";

/** Each scene's latest link. It lasts as long as the browser's tab, where that is allowed. @type {Record<string, string>} */
let latest = {};
let timer = 0;
let present = "";

/** @type {(scenes: Scene[], open: (work: Work, fault: string) => void) => void} */
export function followAddress(scenes, open) {
  try {
    latest = JSON.parse(sessionStorage.getItem("trueshot") ?? "{}");
  } catch {}
  const tabs = scenes.map(({ name }) => make("a", { href: latest[name] ?? `#${name}`, textContent: name }));
  find("nav").replaceChildren(...tabs);
  for (const tab of tabs) {
    tab.onclick = (event) => {
      updateAddress();
      // To follow the open tab would only start its scene again.
      if (tab.ariaCurrent) event.preventDefault();
      if (find("nav").matches(":popover-open")) find("nav").hidePopover();
    };
  }
  const follow = () => {
    const { work, fault } = link.read(location.hash, scenes);
    open(work, fault);
    remember(work);
    updateAddress();
  };
  addEventListener("popstate", follow);
  follow();
}

/** Browsers refuse a flood of changes to the address, so that waits for a pause. */
export function remember(/** @type {Work} */ work) {
  const { name } = work.scene;
  present = link.write(work);
  latest[name] = present;
  for (const tab of findAll("nav a")) {
    tab.ariaCurrent = tab.textContent === name ? "page" : null;
    if (tab.ariaCurrent) tab.setAttribute("href", present);
  }
  try {
    sessionStorage.setItem("trueshot", JSON.stringify(latest));
  } catch {}
  clearTimeout(timer);
  timer = setTimeout(updateAddress, 350);
}

function updateAddress() {
  clearTimeout(timer);
  history.replaceState(null, "", present);
}

/** Leaves the work as it is in the history, so that Back undoes what comes next. */
export function leaveMark() {
  updateAddress();
  history.pushState(null, "", present);
}
