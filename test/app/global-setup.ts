import { provideElectron } from '../../build/electron-runtime';

/** Fetching Electron can take minutes, which no test's time limit should pay for. */
export default function globalSetup() {
  // Tests must run on a fresh machine with nobody to ask.
  if (!process.stdin.isTTY) process.env.LEXLOOM_INSTALL_PACKAGES ??= 'yes';
  provideElectron();
}
