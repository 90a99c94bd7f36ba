import * as unpacker from "../wasm/unpacker.js";
import { decode } from "./load.js";

/** Undoes trueshot-squeeze. The bytes last until the next call. */
export function unpack(base64: string, size: number): Uint8Array<ArrayBuffer> {
  const packed = decode(base64);
  const bytes = new Uint8Array<ArrayBuffer>(unpacker.memory.buffer, unpacker.room(), packed.length + size);
  bytes.set(packed);
  unpacker.unpack(packed.length, size);
  return bytes.subarray(packed.length);
}
