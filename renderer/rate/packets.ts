import { shallowRef } from 'vue';
import type { Packet } from '#shared/ratings/packet';
import { packetOf } from '#shared/ratings/packet-of';
import type { Assignment } from '#shared/ratings/study';
import { call, choosePaths } from '../engine';
import { useProjects } from '../projects/store';
import { counted } from '../ui/counts';
import { notify } from '../ui/notices';
import { useStudies } from './store';

/** A packet that someone is rating here. It takes the whole window, and needs no project. */
export const openedPacket = shallowRef<Packet>();

async function openPacket(path: string): Promise<void> {
  openedPacket.value = await call('readPacket', { paths: [path] });
}

export async function choosePacket(): Promise<void> {
  const filters = [{ name: 'Packets', extensions: ['html', 'htm'] }];
  for (const path of await choosePaths({ kind: 'file', title: 'Open a packet', filters })) await openPacket(path);
}

export const choosePacketFolder = async (): Promise<string | undefined> =>
  (await choosePaths({ kind: 'folder', title: 'Choose a folder for the packets' })).at(0);

/** Writes a packet for each of these assignments of the current study. */
export async function savePackets(assignments: readonly Assignment[], folder: string): Promise<void> {
  const study = useStudies().current;
  if (!study) return;
  const packets = assignments.map((assignment) => packetOf(study, assignment, useProjects().current?.contentNotice));
  const names = await call('writePackets', { paths: [folder], packets });
  notify(`Saved ${names.length === 1 ? names[0] : counted(names.length, 'packet')} in ${folder}`);
}

export async function exportPackets(assignments: readonly Assignment[]): Promise<void> {
  const folder = await choosePacketFolder();
  if (folder !== undefined) await savePackets(assignments, folder);
}
