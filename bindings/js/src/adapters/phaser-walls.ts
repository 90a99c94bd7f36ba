// Phaser's levels, as walls.

import { Grid } from "../grid.js";
import { type Loose, listOf } from "../internal/things.js";
import type { Point, Ray, Terrain } from "../types.js";

/** A tilemap layer, a Group, a thing with a body, a Grid, a ray cast, or a list of those. */
export function terrainOf(walls: Loose): Terrain<Point> | undefined {
  if (walls === undefined || typeof walls === "function" || walls instanceof Grid) return walls;
  if (walls?.layer?.data) return gridOf(walls);
  if (Array.isArray(walls) && !walls.every(isSolid))
    return nearestOf(walls.map((it) => terrainOf(isSolid(it) ? [it] : it)));
  if (isSolid(walls)) return terrainOf([walls]);
  listOf(walls, "walls");
  return (ray) => castAtBodies(listOf(walls, "walls"), ray);
}

const isSolid = (it: Loose): boolean =>
  !it?.layer && (it?.body ?? it?.getBounds ?? it?.bounds ?? it?.left) !== undefined;

function nearestOf(all: Loose[]): Terrain<Point> {
  return all.length === 1
    ? all[0]
    : (ray) => all.flatMap((it) => (it instanceof Grid ? it.cast(ray) : it(ray)));
}

const collides = (tile: Loose): boolean => tile !== null && tile.index >= 0 && tile.collides;

/** The tiles that collide. If none does, the layer is all walls. */
function gridOf({ layer, x, y, scaleX, scaleY }: Loose): Grid {
  if (layer.orientation)
    throw new TypeError("walls must be a layer of square tiles, and not isometric or hexagonal ones");
  const hasCollision = () => layer.collideIndexes.length > 0;
  const hadCollision = layer.data.some((row: Loose[]) => row.some(collides));
  return new Grid({
    tiles: layer.data,
    tileSize: [layer.baseTileWidth * scaleX, layer.baseTileHeight * scaleY],
    corner: [x, y],
    isSolid: (tile) =>
      tile !== null && tile.index >= 0 && (tile.collides || !(hadCollision || hasCollision())),
  });
}

/** The same walls, inside a rectangle. */
export function within(walls: Loose, { x, y, width, height }: Loose): Terrain<Point> {
  const bounds = new Grid({ tiles: [[0]], tileSize: [width, height], corner: [x, y], hasClosedEdges: true });
  return nearestOf(walls ? [bounds, walls] : [bounds]);
}

/** Each is its bounding box. As with a Grid, one that the ray starts inside does not count. */
function castAtBodies(all: readonly Loose[], { origin, direction, length }: Ray<Point>): number | null {
  let nearest = Infinity;
  for (const thing of all) {
    if (thing.active === false || thing.body?.enable === false) continue;
    const body = thing.body ?? thing.getBounds?.() ?? thing;
    const { min, max } = body.bounds?.min ? body.bounds : NO_BOUNDS;
    const left = ((min?.x ?? body.left) - origin.x) / direction.x;
    const right = ((max?.x ?? body.right) - origin.x) / direction.x;
    const top = ((min?.y ?? body.top) - origin.y) / direction.y;
    const bottom = ((max?.y ?? body.bottom) - origin.y) / direction.y;
    const enter = Math.max(Math.min(left, right), Math.min(top, bottom));
    if (enter >= 0 && enter < nearest && enter <= Math.min(Math.max(left, right), Math.max(top, bottom)))
      nearest = enter;
  }
  return nearest <= length ? nearest : null;
}

const NO_BOUNDS = { min: undefined, max: undefined };
