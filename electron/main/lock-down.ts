import { app, type Event, type Session } from 'electron';
import { APP_URL } from './app-scheme';

const LOCAL_PREFIXES = [APP_URL, 'blob:', 'data:', 'devtools:'];

function prevent(event: Event): void {
  event.preventDefault();
}

/** Has to run before the app is ready. */
export function lockDownProcess(): void {
  // For every window, whatever its own preferences. The switch is for tests that run as root.
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox();
  // Covers what is not a page's request: DNS prefetch, proxy discovery and Chromium's own services.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // The page may reload itself.
      if (event.url.split('#')[0] !== APP_URL) event.preventDefault();
    });
    contents.on('will-attach-webview', prevent);
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  });
}

export function lockDownSession(session: Session): void {
  // The spell checker would download a dictionary for each of its languages.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  session.webRequest.onBeforeRequest(({ url }, respond) => {
    respond({ cancel: !LOCAL_PREFIXES.some((prefix) => url.startsWith(prefix)) });
  });
  session.setPermissionCheckHandler(() => false);
  session.setPermissionRequestHandler((_contents, _permission, respond) => {
    respond(false);
  });
  session.setDevicePermissionHandler(() => false);
  session.on('will-download', prevent);
}
