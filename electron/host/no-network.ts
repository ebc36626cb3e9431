import dgram from 'node:dgram';
import net from 'node:net';

function refuse(): never {
  throw new Error("Lexloom's engine may not use the network");
}

/**
 * Keeps a library from fetching what a document links to. Chromium's rules do not reach Node's own sockets, on which
 * `fetch`, HTTP and TLS are built. It holds for the calling thread alone.
 */
export function closeNetwork(): void {
  net.Socket.prototype.connect = refuse;
  dgram.Socket.prototype.bind = refuse;
}
