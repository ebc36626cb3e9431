import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { InputFile } from '#shared/files/input-file';
import { wholeBytes } from '#shared/files/whole-bytes';
import { readPacketPage, writePacketPage, type PageParts } from '#shared/formats/ratings/packet-page';
import { fileStem, type Packet } from '#shared/ratings/packet';
import { fileError } from '../sources/file-error';
import { diskFile } from '../sources/find-files';

/** The text of a packet or of a file saved from one. */
export const readWhole = async (file: InputFile): Promise<string> => new TextDecoder().decode(await wholeBytes(file));

export async function readPacket(path: string): Promise<Packet> {
  const file = diskFile(path);
  return readPacketPage(await readWhole(file), file.name);
}

async function pageParts(): Promise<PageParts> {
  const part = (name: string, encoding: BufferEncoding) =>
    readFile(join(import.meta.dirname, '..', 'packet', name), encoding);
  return {
    script: await part('packet.js', 'utf8'),
    style: await part('packet.css', 'utf8'),
    latinFont: await part('latin.woff2', 'base64'),
    arabicFont: await part('arabic.woff2', 'base64'),
    notices: await part('notices.txt', 'utf8'),
  };
}

/** Gives the names of the new files. No file is ever replaced: two annotators' names may come out alike. */
export async function writePackets(folder: string, packets: Packet[]): Promise<string[]> {
  const parts = await pageParts();
  const names: string[] = [];
  for (const packet of packets) {
    let name = `${fileStem(packet)}.html`;
    for (let copy = 2; existsSync(join(folder, name)); copy++) name = `${fileStem(packet)}_${copy}.html`;
    await writeFileAtomic(join(folder, name), await writePacketPage(packet, parts)).catch((error: unknown) => {
      throw fileError(folder, error);
    });
    names.push(name);
  }
  return names;
}
