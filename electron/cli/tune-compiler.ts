import { setFlagsFromString } from 'node:v8';

// A command is over in seconds, and V8 11 (Node 20), which has no middle tier, would spend a quarter of them optimising.
if (process.versions.v8.startsWith('11.')) {
  setFlagsFromString('--interrupt-budget=250000');
  setFlagsFromString('--max-inlined-bytecode-size=27');
}
