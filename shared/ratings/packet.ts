import * as z from 'zod/mini';
import { parseVersioned } from '../files/versioned';
import { SHEET_LANGUAGES } from './study';

export const PACKET = { format: 'lexloom-packet', version: 1 } as const;
/** The id of the element that holds a packet's data in its page. */
export const PACKET_ELEMENT = 'lexloom-packet';

export const index = z.int().check(z.nonnegative());

/** Says whose assignment a packet or a ratings file is about. */
export const addressee = {
  study: z.object({ id: z.string(), name: z.string() }),
  assignmentId: z.string(),
  annotator: z.string(),
  round: index,
};

/** All that an annotator gets. It has no field for a score, a method, a check, a repeat or anyone's rating. */
export const packetSchema = z.object({
  format: z.literal(PACKET.format),
  version: z.literal(PACKET.version),
  ...addressee,
  language: z.enum(SHEET_LANGUAGES),
  instructions: z.string(),
  scale: z.object({ low: z.string(), high: z.string() }),
  returnTo: z.string(),
  contentNotice: z.optional(z.string()),
  /** This many items at the start are practice. */
  practice: index,
  items: z
    .array(
      z.object({
        term: z.string(),
        examples: z.array(z.object({ before: z.string(), match: z.string(), after: z.string() })),
        document: z.optional(z.object({ id: z.string(), marks: z.array(z.tuple([index, index])) })),
      }),
    )
    .check(z.minLength(1)),
  documents: z.array(z.object({ id: z.string(), title: z.string(), text: z.string() })),
});

export type Packet = z.infer<typeof packetSchema>;
export type PacketItem = Packet['items'][number];

export function parsePacket(json: string, fileName: string): Packet {
  return parseVersioned(json, fileName, { ...PACKET, noun: 'packet', schema: packetSchema });
}

/** Names the files of an assignment, safely on every system, and without an extension. */
export function fileStem({ study, annotator, round }: Packet): string {
  const safe = (text: string) => Array.from(text.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '').slice(0, 25);
  return [study.name, annotator, `round ${round}`].flatMap((part) => safe(part).join('') || []).join('_');
}
