// As much of EmulatorJS as the page uses.

declare class GameManager {
  FS: { mount(type: unknown, options: object, path: string): void; filesystems: { MEMFS: unknown } };
  mkdir(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  mountFileSystems(): Promise<void>;
  getRetroArchCfg(): string;
  getFrameNum(): number;
  getSaveFile(): Uint8Array | null;
  setFastForwardRatio(ratio: number): void;
  toggleFastForward(on: number): void;
  toggleMainLoop(on: number): void;
  simulateInput(player: number, button: number, value: number): void;
}

declare class EmulatorJS {
  constructor(selector: string, settings: object);
  gameManager: GameManager;
  Module: { AL?: { currentCtx?: { audioCtx: AudioContext } } };
  gamepad: { terminate(): void };
  license: string;
  callEvent(name: string): number;
  checkCompression(bytes: Uint8Array, message: string, eachFile?: unknown): Promise<unknown>;
  startGame(): void;
  setVolume(volume: number): void;
}

declare class CoreStore {
  constructor(database: string, store: string);
  get(key: string): Promise<{ packed: Uint8Array; files: unknown } | undefined>;
  put(key: string, value: { packed: Uint8Array; files: unknown }): Promise<void>;
}

interface Window {
  EJS_STORAGE: typeof CoreStore;
  EmulatorJS: typeof EmulatorJS;
  EJS_GameManager: typeof GameManager;
}
