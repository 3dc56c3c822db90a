// A scene's stage directions, in words.

/** @type {Record<string, ((name: string, who: string, how: string) => string) | undefined>} */
const WORDS = {
  backdrop: (name) => `Backdrop: ${name}.`,
  picture: (name) => (name && name !== "none" ? `Picture: ${name}.` : "The picture goes."),
  board: () => "A board shows.",
  music: (name) => (name === "none" ? "The music stops." : `Music: ${name}.`),
  sound: (name) => `Sound: ${name}.`,
  enter: (_, who, spot) => `${who} comes on${spot && `, ${spot.replace("-", " ")}`}.`,
  leave: (_, who) => `${who} leaves.`,
  offstage: (flag) => (flag === "false" ? "" : "Heard, but not seen."),
  faces: (_, who, face) => `${who} looks ${face}.`,
  hop: (_, who) => `${who} hops.`,
  shake: (_, who) => `${who} shakes.`,
  remember: (name) => `The story remembers “${name}”.`,
  forget: (name) => `The story forgets “${name}”.`,
  stop: (flag) => (flag === "false" ? "" : "The scene ends here."),
};

/** @type {(direction: string[], nameOf: (speaker: string) => string) => string} */
export const directionInWords = ([verb, name = "", how = ""], nameOf) => WORDS[verb]?.(name, nameOf(name), how) ?? `${verb}: ${name}.`;

/** @type {(string: {note: string, speaker: string}) => string[]} A line's own note, and what the build has added about its speaker. */
export const notesOf = ({ note, speaker }) => (speaker ? note.split(`${speaker}: `).map((part) => part.trim()) : [note]);
