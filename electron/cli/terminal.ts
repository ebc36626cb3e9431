import { unattended, type Job } from '#shared/job';

const CLEAR_LINE = process.stderr.isTTY ? '\r\u001b[K' : '';

/** Text from a file on one line, with nothing in it that a terminal would obey. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

export function warn(message: string): void {
  process.stderr.write(`${CLEAR_LINE}lexloom: ${printable(message).trim()}\n`);
}

export function print(output: string | Uint8Array, onWritten?: (error?: Error | null) => void): void {
  if (CLEAR_LINE) process.stderr.write(CLEAR_LINE);
  process.stdout.write(output, onWritten);
}

/** Waits until a slow reader has taken the output. False if the reader has gone. */
export function printInTurn(output: string | Uint8Array): Promise<boolean> {
  return new Promise((resolve) => {
    print(output, (error) => {
      resolve(!error);
    });
  });
}

/** Shows progress on one line of stderr, if that is a terminal. */
export const terminalJob: Job = {
  signal: unattended.signal,
  report({ stage, fraction }) {
    const percent = fraction === undefined ? '' : ` ${Math.round(100 * fraction)}%`;
    if (CLEAR_LINE) process.stderr.write(`${CLEAR_LINE}${stage}${percent}`);
  },
};

/** Prints each piece as a reader takes it. False if the reader has gone before the end. */
export async function printAll(pieces: AsyncIterable<string | Uint8Array>): Promise<boolean> {
  for await (const piece of pieces) if (!(await printInTurn(piece))) return false;
  return true;
}
