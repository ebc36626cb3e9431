import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { electronFlags, provideElectron } from '../../build/electron-runtime';
import { distDir } from '../../build/locations';

export { expect };

/** The executable of a packed app, to test in place of the build. */
const packedApp = process.env.LEXLOOM_APP;

/** The real app, on a data folder of its own. `page` and `electron` change with each launch. */
export class App {
  electron!: ElectronApplication;
  page!: Page;
  /** Uncaught errors and console errors. Any that are left at the end fail the test. */
  readonly errors: string[] = [];
  readonly dataDir: string;
  /** For the next launch. The app starts without the pretrained model, unless it is packed with it. */
  env: Record<string, string>;

  constructor(readonly scratchDir: string) {
    this.dataDir = join(scratchDir, 'data');
    this.env = { LEXLOOM_MODELS: join(scratchDir, 'models') };
  }

  get args() {
    return [...(packedApp ? [] : [distDir]), ...electronFlags, `--user-data-dir=${this.dataDir}`];
  }

  async launch(flags: string[] = []) {
    this.electron = await _electron.launch({
      executablePath: packedApp ?? provideElectron(),
      args: [...this.args, ...flags],
      env: { ...process.env, ...this.env },
    });
    this.page = await this.electron.firstWindow();
    this.page.setDefaultTimeout(20_000);
    // Nobody is there to answer, so a test that ends during a job closes anyway.
    await this.electron.evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 0 })));
    // Both lists include what happened before Playwright attached.
    for (const error of await this.page.pageErrors()) this.errors.push(String(error.stack));
    for (const message of await this.page.consoleMessages()) this.noteConsole(message);
    this.page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    this.page.on('console', (message) => this.noteConsole(message));
    // The page is blank until it has checked its database.
    await this.page.locator('main').waitFor();
    return this.page;
  }

  /** Quits, and opens the same data folder again. */
  async relaunch(flags: string[] = []) {
    await this.electron.close();
    return this.launch(flags);
  }

  /** `kill -9` on all its processes at once: Playwright starts them as a group of their own. */
  async kill() {
    const closed = this.electron.waitForEvent('close');
    process.kill(-this.electron.process().pid, 'SIGKILL');
    await closed;
    return this;
  }

  /** Writes a file in the test's scratch folder, and gives its path. */
  async writeFile(name: string, content: string | Uint8Array) {
    const path = join(this.scratchDir, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
    return path;
  }

  /** From now on the open dialog picks these paths; with none, it is cancelled. */
  async answerOpenDialog(...paths: string[]) {
    await this.electron.evaluate(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
    }, paths);
  }

  /** From now on the save dialog picks this name in the scratch folder. Gives the path. */
  async answerSaveDialog(name: string) {
    const path = join(this.scratchDir, name);
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, path);
    return path;
  }

  /** Drags real files onto the middle of the window. */
  async drop(...files: string[]) {
    const middle = await this.page.evaluate(() => ({ x: innerWidth / 2, y: innerHeight / 2 }));
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', {
        type,
        ...middle,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await session.detach();
  }

  private noteConsole(message) {
    if (message.type() === 'error') this.errors.push(message.text());
  }
}

export const test = base.extend<{ app: App }>({
  app: async ({}, use, testInfo) => {
    const app = new App(await mkdtemp(join(tmpdir(), 'lexloom-')));
    await app.launch();
    await use(app);
    if (testInfo.status !== testInfo.expectedStatus && !app.page.isClosed()) {
      await app.page.screenshot({ path: testInfo.outputPath('failure.png') });
    }
    await app.electron.close();
    await rm(app.scratchDir, { recursive: true });
    expect(app.errors).toEqual([]);
  },
  /** The window of the first launch. */
  page: ({ app }, use) => use(app.page),
});
