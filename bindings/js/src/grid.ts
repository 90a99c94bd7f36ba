import * as callbacks from "./internal/callbacks.js";
import * as wasm from "./internal/exports.js";
import { GRID_WORDS, IN_GRID, IN_RAY, RAY_WORDS } from "./internal/generated-layout.js";
import { hooks } from "./internal/hooks.js";
import { floats, pop, push, top, words } from "./internal/memory.js";
import { check, thrown } from "./internal/messages.js";
import type { Loose } from "./internal/things.js";
import * as values from "./internal/values.js";
import * as vectors from "./internal/vectors.js";
import type { Ray, Vector } from "./types.js";

/** Tiles or voxels that the game keeps. They are read afresh for each ray, so a door that opens counts at once. */
export interface GridSettings<Tile = number> {
  /** Rows, as `tiles[y][x]`, which may be strings. Or layers of rows, as `tiles[z][y][x]`. Or, with a width, one flat list. */
  tiles: ArrayLike<Tile> | ArrayLike<ArrayLike<Tile>> | ArrayLike<ArrayLike<ArrayLike<Tile>>>;
  /** A tile's size, or its size along each axis. */
  tileSize: number | Vector;
  /** For a flat list: a tile is at `x + width * (y + height * z)`. In 2D it needs no height. */
  width?: number;
  height?: number;
  /** By default a wall is `true`, or a number above zero. */
  isSolid?: (tile: Tile) => unknown;
  /** The least coordinates of the first tile. By default, the origin. */
  corner?: Vector;
  /** Its edges are walls too. By default, all round it is open. */
  hasClosedEdges?: boolean;
}

const KEYS = ["tiles", "tileSize", "width", "height", "isSolid", "corner", "hasClosedEdges"];
const NO_RAY = { origin: vectors.ZERO, direction: vectors.ZERO, length: 0 };

function isAboveZero(tile: unknown): boolean {
  if (typeof tile === "number") return tile > 0;
  if (typeof tile === "boolean" || tile === undefined || tile === null) return tile === true;
  throw new TypeError("grid.isSolid must be given, since a tile is not a number or a boolean");
}

hooks.solid = (x, y, z) => {
  try {
    if (thrown.length === 0) return (callbacks.listener.cast as callbacks.Tiles).isWall(x, y, z) ? 1 : 0;
  } catch (error) {
    thrown.push(error);
  }
  return 0;
};

/** Walls from tiles. It goes wherever a ray cast does. In 2D, each wall goes on for ever along z. */
export class Grid {
  readonly isGrid = true;
  readonly #size = new Uint32Array(GRID_WORDS);
  /** @internal */
  readonly pointer: number = wasm.trueshot_js_grid();
  /** @internal */
  readonly isWall: (x: number, y: number, z: number) => unknown;

  // biome-ignore lint/suspicious/noExplicitAny: only isSolid looks at a tile.
  constructor(settings: GridSettings<any>) {
    values.refuseOthers(settings, KEYS, "grid");
    const { tileSize, corner = vectors.ZERO, hasClosedEdges = false, isSolid = isAboveZero } = settings;
    const tiles: Loose = settings.tiles;
    if (!(tiles?.length > 0)) throw new TypeError("grid.tiles must be a list that is not empty");
    if (typeof isSolid !== "function") throw new TypeError("grid.isSolid must be a function");
    const [width, height, depth] = settings.width === undefined ? nestedSize(settings) : flatSize(settings);
    if (settings.width !== undefined) this.isWall = (x, y, z) => isSolid(tiles[x + width * (y + height * z)]);
    else if (depth === 0) this.isWall = (x, y) => x < tiles[y].length && isSolid(tiles[y][x]);
    else this.isWall = (x, y, z) => x < tiles[z][y]?.length && isSolid(tiles[z][y][x]);
    this.isWall(0, 0, 0);
    const at = push(GRID_WORDS);
    try {
      words.fill(0, at, at + GRID_WORDS).set([width, height, depth], at + IN_GRID.width);
      vectors.write(corner, at + IN_GRID.corner, "grid.corner");
      vectors.write(
        typeof tileSize === "number" ? [tileSize, tileSize, tileSize] : tileSize,
        at + IN_GRID.tileSize,
        "grid.tileSize",
      );
      values.setWord(at + IN_GRID.hasClosedEdges, values.flag(hasClosedEdges, "grid.hasClosedEdges"));
      this.#size.set(words.subarray(at, at + GRID_WORDS));
    } finally {
      pop(at);
    }
    this.cast(NO_RAY);
  }

  /** The distance to the first wall along a ray, or null. The walls that it starts inside do not count. */
  cast(ray: Ray): number | null {
    values.object(ray, "ray");
    const start = top;
    callbacks.listen(this, null, "{x,y}");
    try {
      const at = push(RAY_WORDS + 1);
      vectors.write(ray.origin, at + IN_RAY.origin, "ray.origin");
      vectors.write(ray.direction, at + IN_RAY.direction, "ray.direction");
      values.writeNumber(ray.length, at + IN_RAY.length, "ray.length");
      check(wasm.trueshot_js_grid_cast(callbacks.user, 4 * at, 4 * (at + RAY_WORDS)));
      return floats[at + RAY_WORDS] < 0 ? null : floats[at + RAY_WORDS];
    } finally {
      callbacks.restore();
      pop(start);
    }
  }

  /** @internal */
  lend(): number {
    const at = push(GRID_WORDS);
    for (let i = 0; i < GRID_WORDS; i++) words[at + i] = this.#size[i];
    return 4 * at;
  }
}

const longest = (lists: Loose): number =>
  Array.from<Loose>(lists).reduce((most, it) => Math.max(most, it.length), 0);

function nestedSize({ tiles, height }: Loose): number[] {
  if (tiles[0]?.length === undefined || typeof tiles === "string" || height !== undefined) {
    throw new TypeError("grid.width must be given with a flat list of tiles, or with a height");
  }
  const first = tiles[0][0];
  const hasLayers = typeof first === "string" ? first.length > 1 : first?.length !== undefined;
  return hasLayers
    ? [Math.max(...Array.from(tiles, longest)), longest(tiles), tiles.length]
    : [longest(tiles), tiles.length, 0];
}

function flatSize({ tiles, width, height }: Loose): number[] {
  const layer = values.whole(width, "grid.width") * values.whole(height ?? 1, "grid.height");
  const count = tiles.length / layer;
  if (!Number.isInteger(count) || Array.isArray(tiles[0]))
    throw new RangeError("grid.tiles must be a flat list of whole rows and layers");
  return height === undefined ? [width, count, 0] : [width, height, count === 1 ? 0 : count];
}
