/**
 * Firefox gives each file a storage of its own, so a packet that is moved or downloaded again would start empty. Its
 * cookies are shared by all files, and a page that was opened from a file sends them nowhere.
 */

/** A cookie holds 4 kB, and Firefox drops the oldest of more than 180. */
const PIECE_LENGTH = 3800;
const MOST_PIECES = 60;
const SECONDS = 365 * 24 * 3600;

/** One text under `name`. A browser that keeps no cookies for files gives back an empty one. */
export function sharedCopy(name: string) {
  const prefix = `lexloom.${encodeURIComponent(name)}.`;

  function pieces(): string[] {
    const cookies = new Map(document.cookie.split('; ').map((cookie) => cookie.split('=') as [string, string]));
    return Array.from({ length: MOST_PIECES }, (_, piece) => cookies.get(prefix + String(piece)) ?? []).flat();
  }

  function write(text: string): void {
    const encoded = encodeURIComponent(text);
    if (location.protocol !== 'file:' || encoded.length > PIECE_LENGTH * MOST_PIECES) return;
    const before = pieces();
    for (let piece = 0; piece < before.length || piece * PIECE_LENGTH < encoded.length; piece++) {
      const value = encoded.slice(piece * PIECE_LENGTH, (piece + 1) * PIECE_LENGTH);
      if (value !== before[piece])
        document.cookie = `${prefix}${piece}=${value}; path=/; max-age=${value ? SECONDS : 0}; samesite=strict`;
    }
  }

  return { read: () => decodeURIComponent(pieces().join('')), write };
}
