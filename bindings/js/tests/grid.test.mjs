import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, Grid, Missile, Vehicle } from "trueshot";
import { DT, near } from "./support.mjs";

const MAP = ["..........", "....#.....", "....#.....", "....#.....", ".........."];
const rows = () => MAP.map((row) => [...row].map((tile) => (tile === "#" ? 1 : 0)));
const east = (grid, origin = [5, 25, 5]) => grid.cast({ origin, direction: [1, 0, 0], length: 99 });

test("every way to keep tiles gives the same walls", () => {
  const all = [
    { tiles: rows() },
    { tiles: MAP, isSolid: (tile) => tile === "#" },
    { tiles: Uint8Array.from(rows().flat()), width: 10 },
    { tiles: rows().map((row) => row.map(Boolean)) },
    { tiles: [rows(), rows()] },
    { tiles: [...rows(), ...rows()].flat(), width: 10, height: 5 },
  ];
  for (const settings of all) near(east(new Grid({ ...settings, tileSize: 10 })), 35);
  assert.equal(east(new Grid({ tiles: [rows(), rows()], tileSize: 10 }), [5, 25, 25]), null);
  near(east(new Grid({ tiles: rows(), tileSize: [5, 10], corner: [20, 0] })), 35);
  near(east(new Grid({ tiles: rows(), tileSize: 10, hasClosedEdges: true }), [5, 5]), 95);
});

test("a tile that changes counts at once", () => {
  const tiles = rows();
  const [grid, shoot] = [
    new Grid({ tiles, tileSize: 10 }),
    () => aim({ speed: 9 }, [5, 25], { position: [95, 25] }, grid).status,
  ];
  assert.equal(shoot(), "blocked");
  tiles[2][4] = 0;
  assert.equal(shoot(), "ok");
});

test("a missile and a car go round tiles, and touch none", () => {
  const grid = new Grid({ tiles: rows(), tileSize: 10 });
  const missile = new Missile({ speed: 30, turnRate: 5, hitRadius: 2 }, [5, 25], [1, 0]);
  const car = new Vehicle({ maxSpeed: 30, turnRadius: 5, clearance: 1 }, [5, 25], [1, 0]);
  let poses;
  for (let frame = 0; frame < 600; frame++) {
    poses = [missile.step({ position: [95, 25] }, DT, grid), car.step([[95, 25]], DT, grid)];
    for (const {
      position: [x, y],
    } of poses)
      assert.notEqual(MAP[Math.floor(y / 10)]?.[Math.floor(x / 10)], "#");
  }
  assert.deepEqual([poses[0].status, poses[1].hasArrived], ["hit", true]);
});

test("a grid's bad input is named", () => {
  const cases = [
    [/isSolid must be given/, { tiles: MAP }],
    [/width must be given/, { tiles: [0, 1] }],
    [/whole rows/, { tiles: [0, 1, 0], width: 2 }],
    [/not empty/, { tiles: [] }],
    [/tileSize must be positive/, { tiles: rows(), tileSize: 0 }],
    [/no setting called tilesize/, { tiles: rows(), tilesize: 1 }],
  ];
  for (const [message, settings] of cases)
    assert.throws(() => new Grid({ tileSize: 1, ...settings }), { message });
});
