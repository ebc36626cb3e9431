import { z } from 'zod';
import { time } from './record-parts';

/** What every event of people's work carries, so that logs from several machines can be merged. */
export const stamp = z.object({ id: z.string(), time, author: z.string() });
export type Stamp = z.infer<typeof stamp>;

/** An event before it is stamped. */
export type Unstamped<Event> = Event extends Stamp ? Omit<Event, keyof Stamp> : never;

/** Stamps the next event of a log. It follows all the others even if the clock was set back. */
export function nextStamp(author: string, log: readonly Stamp[]): Stamp {
  return {
    id: crypto.randomUUID(),
    time: log.reduce((next, { time }) => Math.max(next, time + 1), Date.now()),
    author,
  };
}

/** One order for any set of events, however they arrived. */
export function inOrder<Event extends Stamp>(events: readonly Event[]): Event[] {
  return events.toSorted((a, b) => a.time - b.time || Number(a.id > b.id) - Number(a.id < b.id));
}
