/** What every event of people's work carries, so that logs from several machines can be merged. */
export interface Stamp {
  /** Globally unique. */
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  author: string;
}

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
