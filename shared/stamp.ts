/** What every event of people's work carries, so that logs from several machines can be merged. */
export interface Stamp {
  /** Globally unique. */
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  author: string;
}

/** Stamps the next event of a log. It follows the last one even if the clock was set back. */
export function nextStamp(author: string, last?: Stamp): Stamp {
  return { id: crypto.randomUUID(), time: Math.max(Date.now(), (last?.time ?? 0) + 1), author };
}

/** One order for any set of events, however they arrived. */
export function inOrder<Event extends Stamp>(events: readonly Event[]): Event[] {
  return events.toSorted((a, b) => a.time - b.time || Number(a.id > b.id) - Number(a.id < b.id));
}
