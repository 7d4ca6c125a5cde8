// wasm-bindgen writes bindings.js from crates/browser, where each of these is described.
// What fails in Rust is thrown as a string.

export default function instantiate(source: {
  module_or_path: WebAssembly.Module;
}): Promise<unknown>;

export function useStorage(folder: string): Promise<void>;

export class Room {
  constructor(options: string, paceSeconds: number, seed: number);
  join(board: number, language: string): void;
  leave(board: number): void;
  hear(board: number, input: string): void;
  report(job: number, report: string): void;
  failJob(job: number, hasNets: boolean): void;
  tick(): void;
  millisecondsToTick(): number | undefined;
  exportData(board: number): Uint8Array<ArrayBuffer>;
  importData(board: number, file: Uint8Array): string;
}

export class JobQueue {
  constructor(net: Uint8Array | undefined, seed: number);
  start(id: number, job: string, isBackground: boolean): void;
  cancel(id: number): void;
  work(): boolean;
}

export class Helper {
  constructor(net: Uint8Array | undefined);
  analyse(searches: string): string;
}
