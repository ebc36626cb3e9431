import { setFlagsFromString } from 'node:v8';

/** A command is over in seconds, and V8 11 (Node 20), which has no middle tier, would spend a quarter of them optimising. */
export function optimiseLess(): void {
  if (!process.versions.v8.startsWith('11.')) return;
  setFlagsFromString('--interrupt-budget=250000');
  setFlagsFromString('--max-inlined-bytecode-size=27');
}

/** Where memory is plenty, V8 lets a heap grow to four times what is in use before it collects the rest. */
export const collectSooner = (): void => setFlagsFromString('--heap-growing-percent=50');
