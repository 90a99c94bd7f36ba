// A link names a scene, and then whatever differs from its defaults:
//
//     #walls?turn-rate=300&hide=wall-feelers&walls=0_0_9_0_9_9~20_0_20_9~3
//
// A layout is chains of points, and then its count, which shows if the link has been cut short.
import { parse, wanted } from "./numbers.js";

const FURTHEST = 1000;

const keyOf = (/** @type {string} */ name) => name.replaceAll(" ", "-");

/** @type {(scene: Scene) => Work} */
export const defaults = (scene) => ({
  scene,
  values: scene.knobs.map((knob) => knob.usual),
  shown: scene.overlays.map(() => true),
  ...scene.layout,
});

/** @type {(a: Layout, b: Layout) => boolean} */
export const isSameLayout = (a, b) => `${a.walls};${a.waypoints}` === `${b.walls};${b.waypoints}`;

export function write(/** @type {Work} */ { scene, values, shown, walls, waypoints }) {
  const parts = scene.knobs.flatMap((knob, i) =>
    values[i] === knob.usual ? [] : `${keyOf(knob.name)}=${values[i].toFixed(9).replace(/\.?0+$/, "")}`,
  );
  const hidden = scene.overlays.filter((_, i) => !shown[i]);
  if (hidden.length > 0) parts.push(`hide=${hidden.map(keyOf).join("_")}`);
  if (`${waypoints}` !== `${scene.layout.waypoints}`)
    parts.push(`gates=${waypoints.flat().join("_")}~${waypoints.length}`);
  if (`${walls}` !== `${scene.layout.walls}`) {
    const joins = (/** @type {number} */ i) => `${walls[i - 1]?.slice(2)}` === `${walls[i].slice(0, 2)}`;
    const chains = walls.map((wall, i) => (joins(i) ? `_${wall.slice(2).join("_")}` : `~${wall.join("_")}`));
    parts.push(`walls=${`${chains.join("")}~${walls.length}`.slice(1)}`);
  }
  return `#${scene.name}${parts.length > 0 ? "?" : ""}${parts.join("&")}`;
}

/**
 * A damaged link gives the defaults, and says what is wrong.
 * @type {(link: string, scenes: Scene[]) => {work: Work, fault: string}}
 */
export function read(link, scenes) {
  // A chat program may take in the end of the sentence.
  const [name, ...query] = link.replace(/^#|[.,;:!)]$/g, "").split("?");
  const scene = name === "" ? scenes[0] : scenes.find((it) => it.name === name.toLowerCase());
  if (!scene)
    return { work: defaults(scenes[0]), fault: `This link names no scene: there is none called "${name}".` };
  const work = defaults(scene);
  for (const [key, text] of new URLSearchParams(query.join("?"))) {
    const fault = set(work, key, text);
    if (fault)
      return { work: defaults(scene), fault: `This link is damaged, so these are the defaults: ${fault}.` };
  }
  return { work, fault: "" };
}

/** @type {(work: Work, key: string, text: string) => string | undefined} What is wrong, if anything. */
function set(work, key, text) {
  const { scene } = work;
  const index = scene.knobs.findIndex((knob) => keyOf(knob.name) === key);
  if (index >= 0) {
    const value = parse(text, scene.knobs[index]);
    if (value === null) return `${key} must be ${wanted(scene.knobs[index])}, not "${text}"`;
    work.values[index] = value;
  } else if (key === "hide") {
    const names = text.split("_");
    work.shown = scene.overlays.map((name) => !names.includes(keyOf(name)));
    if (work.shown.filter((it) => !it).length !== names.length) return `it cannot hide "${text}"`;
  } else if (key === "walls" && scene.most_walls > 0) {
    const { count, chains } = readLayout(text);
    work.walls = chains.flatMap((points) => points.slice(1).map((point, i) => [...points[i], ...point]));
    if (work.walls.length !== count) return "its walls are cut short, or are not numbers";
    if (count > scene.most_walls) return `it has over ${scene.most_walls} walls`;
  } else if (key === "gates" && work.waypoints.length > 0) {
    const { count, chains } = readLayout(text);
    work.waypoints = chains.flat();
    if (work.waypoints.length !== count || count !== scene.layout.waypoints.length)
      return "its gates are cut short, or are not numbers";
  } else {
    return `the scene has no setting called "${key}"`;
  }
}

/** The count is NaN if any number is bad. */
function readLayout(/** @type {string} */ text) {
  const number = (/** @type {string} */ word) => (/^-?\d+(\.\d+)?$/.test(word) ? Number(word) : Number.NaN);
  const lists = text.split("~");
  const count = lists.pop() ?? "";
  const numbers = lists.map((list) => list.split("_").map(number));
  const isSound = numbers.every(
    (list) => list.length % 2 === 0 && list.every((it) => Math.abs(it) <= FURTHEST),
  );
  const chains = numbers.map((list) =>
    Array.from({ length: list.length / 2 }, (_, i) => list.slice(2 * i, 2 * i + 2)),
  );
  return { count: isSound ? number(count) : Number.NaN, chains };
}
