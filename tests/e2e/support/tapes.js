// Tapes written as docs/reference/tapes.md defines them, for games too long to play by hand.
export function tape(address, codes) {
  const digits = codes.map((code) => (code + 4).toString(2)).map((bits) => "0".repeat(bits.length - 3) + bits);
  const sextets = digits.join("").match(/.{1,6}/g);
  const text = sextets.map((bits) => Buffer.from([parseInt(bits.padEnd(8, "0"), 2)]).toString("base64url")[0]);
  const hash = [...Buffer.from(address), ...codes].reduce((hash, number) => Math.imul(hash ^ number, 0x01000193), 0x811c9dc5);
  return `${text.join("")}.${(hash >>> 0).toString(16).padStart(8, "0")}`;
}

export const repeated = (codes, times) => Array.from({ length: times }, () => codes).flat();
