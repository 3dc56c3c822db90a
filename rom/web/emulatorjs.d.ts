// As much of EmulatorJS as the page uses.

declare class GameManager {
  FS: { mount(type: unknown, options: object, path: string): void; filesystems: { MEMFS: unknown } };
  mkdir(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  mountFileSystems(): Promise<void>;
  getRetroArchCfg(): string;
  getFrameNum(): number;
  getSaveFile(): Uint8Array | null;
  simulateInput(player: number, button: number, value: number): void;
}

declare class EmulatorJS {
  constructor(selector: string, settings: object);
  gameManager: GameManager;
  Module: { AL?: { currentCtx?: { audioCtx: AudioContext } } };
  license: string;
  callEvent(name: string): number;
  startGame(): void;
  setVolume(volume: number): void;
}

interface Window {
  EmulatorJS: typeof EmulatorJS;
  EJS_GameManager: typeof GameManager;
}
