import { provideElectron } from '../../build/electron-runtime';

/** Fetching Electron can take minutes, which no test's time limit should pay for. */
export default function globalSetup() {
  provideElectron();
}
