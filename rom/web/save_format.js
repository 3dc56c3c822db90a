// What the page has to know of the cartridge's battery RAM. docs/saves.md has the format.
import { game } from "rom/web/game.js";

const MAGIC = game.code;
const VERSION = 2;
const BANK_SIZE = 0x2000;
const BANKS = 4;
const OLD_COPY_SIZE = 0x1000;
const LARGEST_RAM = 0x20000;
const AT = { version: 0x04, checksum: 0x06, player: 0x0a, sequence: 0x0c, recordsSize: 0x10, marksSize: 0x12, language: 0x16, records: 0x40 };
const OLD_AT = { marksSize: 0x0a, furtherRecordsSize: 0x2e, recordsEnd: 0x76, marks: 0x80, game: 0x600 };
const TAG_SIZE = 16;

/**
 * The two sums, as one number.
 * @param {DataView} view
 * @param {number} sum At the start.
 * @param {number[][]} parts Where each starts and ends.
 */
function twoSums(view, sum, parts) {
  let sumOfSums = 0;
  for (const [start, end] of parts) {
    for (let at = Math.max(start, 0); at < Math.min(end, view.byteLength - 1); at += 2) {
      sum = (sum + view.getUint16(at, true)) & 0xffff;
      sumOfSums = (sumOfSums + sum) & 0xffff;
    }
  }
  return sum + sumOfSums * 0x10000;
}

/** @param {DataView} bank */
function checksum(bank) {
  const marks = AT.records + bank.getUint16(AT.recordsSize, true);
  return twoSums(bank, VERSION, [[marks, marks + bank.getUint16(AT.marksSize, true)], [AT.player, marks]]);
}

/** @param {DataView} copy Of version 1. */
function oldChecksum(copy) {
  return twoSums(copy, 0, [
    [OLD_AT.marksSize, OLD_AT.recordsEnd],
    [OLD_AT.game - copy.getUint16(OLD_AT.furtherRecordsSize, true), OLD_AT.game],
    [OLD_AT.marks, OLD_AT.marks + copy.getUint16(OLD_AT.marksSize, true)],
    [OLD_AT.game, OLD_AT.game + Math.max(copy.getUint16(OLD_AT.game, true), 1)],
  ]);
}

/**
 * A save with no player yet, whose title and first question start on a language.
 * @param {string} tag
 */
export function newSave(tag) {
  const bytes = new Uint8Array(BANKS * BANK_SIZE);
  const bank = new DataView(bytes.buffer);
  new TextEncoder().encodeInto(MAGIC, bytes);
  new TextEncoder().encodeInto(tag, bytes.subarray(AT.language, AT.language + TAG_SIZE));
  bank.setUint16(AT.version, VERSION, true);
  bank.setUint32(AT.sequence, 1, true);
  bank.setUint32(AT.checksum, checksum(bank), true);
  return bytes;
}

/**
 * Whether a file holds a whole player. Of a later version, only the cartridge can tell more than its mark.
 * @param {Blob} file
 */
export async function isSave(file) {
  const bytes = file.size <= LARGEST_RAM ? await file.arrayBuffer() : new ArrayBuffer(0);
  for (let start = 0; start + OLD_COPY_SIZE <= bytes.byteLength; start += OLD_COPY_SIZE) {
    const view = new DataView(bytes, start);
    const version = view.getUint16(AT.version, true);
    const isMarked = new TextDecoder().decode(bytes.slice(start, start + MAGIC.length)) === MAGIC;
    if (isMarked && (version > VERSION || view.getUint32(AT.checksum, true) === (version === VERSION ? checksum : oldChecksum)(view))) {
      return true;
    }
  }
  return false;
}
