// Whatever compiled against the released types must compile against the present ones.
import * as present from "trueshot";
import type * as released from "./released/index.js";

export const everything: typeof released = present;

type Lost<Old, New> = Exclude<keyof Old, keyof New>;
declare const lostSettings:
  | Lost<released.Convention, present.Convention>
  | Lost<released.Gun, present.Gun>
  | Lost<released.Launcher, present.Launcher>
  | Lost<released.Target, present.Target>;
export const none: never = lostSettings;
