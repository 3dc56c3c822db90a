// What console.js leaves in a player's page.
declare const manager: GameManager & {
  ramAt?: number;
  getState(): Uint8Array;
  Module: { AL: { currentCtx: { audioCtx: AudioContext; gain: GainNode } } };
};
