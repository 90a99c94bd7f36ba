import type { LineOfFire, Target } from "./generated-types.js";
import * as callbacks from "./internal/callbacks.js";
import * as wasm from "./internal/exports.js";
import * as layout from "./internal/generated-layout.js";
import * as structs from "./internal/generated-structs.js";
import { pop, push, top, words } from "./internal/memory.js";
import { check } from "./internal/messages.js";
import { isGone } from "./internal/phaser.js";
import { writeTarget } from "./internal/targets.js";
import * as values from "./internal/values.js";
import { type AnyGun, putGun } from "./prepared.js";
import { lend } from "./state.js";
import type { Turret } from "./turret.js";
import type { Like, Thing, Vector } from "./types.js";

/** A target, and what it takes to stop it. */
export type Threat = (Target | Thing) & {
  /** The damage that it takes to kill. */
  health: number;
  /** The damage of the shots that are already on their way to it. */
  incoming?: number;
  /** The seconds until it does its harm, or gets away. By default there is no hurry. */
  timeLeft?: number;
};

/** A turret, and how its gun stands now. It may be your own object, with other fields too. */
export interface Station<T = Threat, V extends Vector = Vector> {
  turret: Turret<V>;
  gun: AnyGun;
  /** What each of its shots does. */
  damage: number;
  /** The seconds until it is loaded. */
  readyIn?: number;
  /** The seconds between its shots, which helps a rapid gun. */
  reload?: number;
  /** The threat that it was given last time. */
  target?: T | null;
  /** Its shots' radius, in place of the line of fire's. */
  shotRadius?: number;
  /** Their blast's radius, in place of the line of fire's. */
  blastRadius?: number;
  /** The index of the ally that it stands on. */
  shooter?: number;
}

/** Shares targets among turrets, so that few get through and few shots are spent on the dead. It gives each station's. */
export function shareTargets<T extends Threat, V extends Vector>(
  stations: readonly Station<T, V>[],
  all: readonly T[],
  line?: LineOfFire<Like<V>> | null,
): (T | null)[] {
  values.array(stations, "stations");
  values.array(all, "threats");
  const threats = all.filter((threat) => !isGone(threat));
  for (const station of stations) values.object(station, "station");
  const ids = new Map(threats.map((threat, id) => [threat, id]));
  const writeStation = (station: Station<T, V>, at: number) => {
    const { damage, readyIn, reload, target, shotRadius, blastRadius, shooter } = station;
    const targetId = target ? ids.get(target) : undefined;
    structs.writeStation({ damage, readyIn, reload, targetId, shotRadius, blastRadius, shooter }, at);
  };
  const writeThreat = (threat: T, at: number) => {
    const { health, incoming, timeLeft } = threat;
    structs.writeThreat(
      { id: ids.get(threat), health: values.number(health, "threat.health"), incoming, timeLeft },
      at,
    );
  };
  const start = top;
  const isListening = callbacks.listen(line?.terrain, line?.acceleration, stations[0]?.turret?.vectors);
  try {
    const lineAt = line ? structs.writeLineOfFire(line, push(layout.LINE_OF_FIRE_WORDS)) : 0;
    const room = wasm.trueshot_share_workspace_size(stations.length, threats.length) >>> 0;
    const chosen = push(stations.length);
    check(
      wasm.trueshot_share_targets(
        4 * values.list(stations, layout.TURRET_WORDS, writeTurret, "stations"),
        4 * values.list(stations, layout.PREPARED_GUN_WORDS, writeGun, "stations"),
        4 * values.list(stations, layout.STATION_WORDS, writeStation, "stations"),
        stations.length,
        4 * values.list(threats, layout.TARGET_WORDS, writeTarget, "threats"),
        4 * values.list(threats, layout.THREAT_WORDS, writeThreat, "threats"),
        threats.length,
        4 * lineAt,
        4 * push(Math.ceil(room / 4)),
        room,
        4 * chosen,
      ),
    );
    return stations.map((_, i) => threats[words[chosen + i]] ?? null);
  } finally {
    if (isListening) callbacks.restore();
    pop(start);
  }
}

/** Moves what has just been put on top of scratch memory to its place in a list. */
function move(from: number, to: number, size: number): void {
  words.copyWithin(to, from, from + size);
  pop(from);
}

function writeTurret({ turret }: Pick<Station, "turret">, at: number): void {
  move(lend(turret, "turret", true), at, layout.TURRET_WORDS);
}

function writeGun({ gun }: Pick<Station, "gun">, at: number): void {
  move(putGun(gun, true), at, layout.PREPARED_GUN_WORDS);
}
