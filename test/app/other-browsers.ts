/** Debian's Firefox and WebKit, driven over WebDriver. Each opens files, types, and runs a function in its page. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';

/** Debian has no geckodriver, and Playwright needs a Firefox of its own. Puppeteer speaks WebDriver BiDi to any. */
async function launchFirefox() {
  const executablePath = process.env.LEXLOOM_FIREFOX ?? '/usr/bin/firefox-esr';
  const browser = await launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    open: (path) => page.goto(pathToFileURL(path).href),
    type: (text) => page.keyboard.type(text),
    run: (work) => page.evaluate(work),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function launchWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  await once(driver, 'spawn');
  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  let session;
  try {
    await expect(() => send('/status', undefined, 'GET')).toPass({ timeout: 10_000 });
    session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    driver.kill();
    throw error;
  }
  const press = (key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: key === '\n' ? '\uE006' : key }));
  return {
    open: (path) => send(`${session}/url`, { url: pathToFileURL(path).href }),
    type: (text) =>
      send(`${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions: [...text].flatMap(press) }] }),
    run: (work) => send(`${session}/execute/sync`, { script: `return (${work})()`, args: [] }),
    close: () => send(session, undefined, 'DELETE').finally(() => driver.kill()),
  };
}

export const OTHER_BROWSERS = { Firefox: launchFirefox, WebKit: launchWebKit };
