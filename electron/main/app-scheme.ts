import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';

const SCHEME = 'lexloom';
/** Never change this: IndexedDB, and with it everyone's work, belongs to the origin. */
export const APP_URL = `${SCHEME}://app/`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.webp', 'image/webp'],
  ['.woff2', 'font/woff2'],
]);

/** Has to run before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function serveRenderer(directory: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Parsing resolves every "..", and the path is never decoded, so it cannot leave the directory.
    const { pathname } = new URL(url);
    const file = join(directory, pathname === '/' ? 'index.html' : pathname);
    const body = url.startsWith(APP_URL) ? await readFile(file).catch(() => undefined) : undefined;
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'Content-Type': MEDIA_TYPES.get(extname(file)) ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
