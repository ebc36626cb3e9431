/** Checks the fuses of a copy of the release, then turns on its inspector, through which Playwright drives it. */
import { deepEqual } from 'node:assert/strict';
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';

const [executable] = process.argv.slice(2);
const wanted = {
  RunAsNode: false,
  EnableNodeOptionsEnvironmentVariable: false,
  EnableNodeCliInspectArguments: false,
  GrantFileProtocolExtraPrivileges: false,
  OnlyLoadAppFromAsar: true,
  EnableEmbeddedAsarIntegrityValidation: true,
};

const wire = await getCurrentFuseWire(executable);
const isOn = (name: string) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
deepEqual(Object.fromEntries(Object.keys(wanted).map((name) => [name, isOn(name)])), wanted);

await flipFuses(executable, { version: FuseVersion.V1, [FuseV1Options.EnableNodeCliInspectArguments]: true });
