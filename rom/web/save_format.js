// What the page has to know of the cartridge's battery RAM. docs/saves.md has the format.

const MAGIC = "XQPK";
const COPY_SIZE = 0x1000;
const LARGEST_RAM = 0x20000;
const AT = {
  version: 0x04, checksum: 0x06, marksSize: 0x0a, language: 0x0c, furtherRecordsSize: 0x2e, recordsEnd: 0x76, marks: 0x80, game: 0x600,
};
const TAG_SIZE = 16;

/**
 * The two sums of a version 1 copy, as one number.
 * @param {DataView} copy
 */
function checksum(copy) {
  const parts = [
    [AT.marksSize, AT.recordsEnd],
    [Math.max(AT.game - copy.getUint16(AT.furtherRecordsSize, true), 0), AT.game],
    [AT.marks, AT.marks + copy.getUint16(AT.marksSize, true)],
    [AT.game, AT.game + Math.max(copy.getUint16(AT.game, true), 1)],
  ];
  let sum = 0;
  let sumOfSums = 0;
  for (const [start, end] of parts) {
    for (let at = start; at < Math.min(end, COPY_SIZE); at += 2) {
      sum = (sum + copy.getUint16(at, true)) & 0xffff;
      sumOfSums = (sumOfSums + sum) & 0xffff;
    }
  }
  return sum + sumOfSums * 0x10000;
}

/**
 * A save in which nothing has happened but the choice of a language. It is of version 1, which every cartridge opens.
 * @param {string} tag
 */
export function newSave(tag) {
  const bytes = new Uint8Array(2 * COPY_SIZE);
  const copy = new DataView(bytes.buffer);
  new TextEncoder().encodeInto(MAGIC, bytes);
  new TextEncoder().encodeInto(tag, bytes.subarray(AT.language, AT.language + TAG_SIZE));
  copy.setUint16(AT.version, 1, true);
  copy.setUint32(AT.checksum, checksum(copy), true);
  return bytes.copyWithin(COPY_SIZE, 0, COPY_SIZE);
}

/**
 * Whether a file holds a whole copy of a save. Of a later version, only the cartridge can tell more than its mark.
 * @param {Blob} file
 */
export async function isSave(file) {
  const bytes = file.size <= LARGEST_RAM ? await file.arrayBuffer() : new ArrayBuffer(0);
  for (let start = 0; start + COPY_SIZE <= bytes.byteLength; start += COPY_SIZE) {
    const copy = new DataView(bytes, start, COPY_SIZE);
    const isMarked = new TextDecoder().decode(bytes.slice(start, start + MAGIC.length)) === MAGIC;
    if (isMarked && (copy.getUint16(AT.version, true) > 1 || copy.getUint32(AT.checksum, true) === checksum(copy))) {
      return true;
    }
  }
  return false;
}
