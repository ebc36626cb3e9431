import * as zm from 'zod/mini';
import { parseVersioned } from '../files/versioned';
import { documents, examples, index, marks, question, wording } from './sheet';

export const PACKET = { format: 'lexloom-packet', version: 2 } as const;
/** Version 2 added `question`. What has none is written as version 1, which every release reads. */
export const versionFor = (asking: { question?: unknown }) => (asking.question ? 2 : 1);
/** The id of the element that holds a packet's data in its page. */
export const PACKET_ELEMENT = 'lexloom-packet';

/** Says whose assignment a packet or a ratings file is about. */
export const addressee = {
  study: zm.object({ id: zm.string(), name: zm.string() }),
  assignmentId: zm.string(),
  annotator: zm.string(),
  round: index,
  question: zm.optional(question),
};

const item = zm.object({
  term: zm.string(),
  examples,
  document: zm.optional(zm.object({ id: zm.string(), marks })),
  /** Tells the hits of a term apart, from 1. */
  hit: zm.optional(index),
});

/** All that an annotator gets. It has no field for a score, a method, a check, a repeat or anyone's rating. */
export const packetSchema = zm.object({
  format: zm.literal(PACKET.format),
  version: zm.literal([1, PACKET.version]),
  ...addressee,
  ...wording,
  contentNotice: zm.optional(zm.string()),
  /** This many items at the start are practice. */
  practice: index,
  items: zm.array(item).check(zm.minLength(1)),
  documents,
});

export type Packet = zm.infer<typeof packetSchema>;
export type PacketItem = Packet['items'][number];

export function parsePacket(json: string, fileName: string): Packet {
  return parseVersioned(json, fileName, { ...PACKET, noun: 'packet', schema: packetSchema });
}

/** Names the files of an assignment, safely on every system, and without an extension. */
export function fileStem({ study, annotator, round }: Packet): string {
  const safe = (text: string) => Array.from(text.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '').slice(0, 25);
  return [study.name, annotator, `round ${round}`].flatMap((part) => safe(part).join('') || []).join('_');
}
