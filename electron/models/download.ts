import { createWriteStream, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sum } from 'd3-array';
import { MODEL } from '#shared/encoder/model';
import type { Job } from '#shared/job';
import { UserError } from '#shared/user-error';
import { fileError } from '../sources/file-error';

const PARTIAL_CONTENT = 206;
/** Progress is reported this many times at most. */
const STEPS = 200;

/** Lexloom's only use of the network. It asks for these files, and goes on from where an earlier try stopped. */
export async function downloadModel(
  folder: string,
  { signal, report }: Job,
  files: readonly { name: string; size: number }[] = MODEL.files,
): Promise<void> {
  const hub = (process.env.HF_ENDPOINT ?? 'https://huggingface.co').replace(/\/$/, '');
  const total = sum(files, ({ size }) => size);
  const stage = `Downloading the model, ${Math.round(total / 1e6)} MB`;
  let before = 0;
  let reported = -1;

  async function fetchRest(name: string, size: number, path: string, had: number) {
    const url = `${hub}/${MODEL.repository}/resolve/${MODEL.revision}/${name}`;
    const { ok, status, body } = await fetch(url, { signal, headers: had > 0 ? { range: `bytes=${had}-` } : {} });
    if (!ok || !body) throw new Error(`it answered ${status}`);
    let done = status === PARTIAL_CONTENT ? had : 0;
    const file = createWriteStream(path, { flags: done > 0 ? 'a' : 'w' });
    await pipeline(async function* () {
      for await (const chunk of body as AsyncIterable<Uint8Array>) {
        // The hash refuses a longer file, which need not fill the disk first.
        if (done > size) return;
        done += chunk.length;
        const fraction = Math.min(1, Math.floor((STEPS * (before + done)) / total) / STEPS);
        if (fraction > reported) report({ stage, fraction: (reported = fraction) });
        yield chunk;
      }
    }, file);
    if (done < size) throw new Error('the answer was cut short');
  }

  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw fileError(folder, error);
  });
  for (const { name, size } of files) {
    const path = join(folder, name);
    const had = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    try {
      if (had < size) await fetchRest(name, size, path, had);
    } catch (cause) {
      signal.throwIfAborted();
      if (cause instanceof Error && 'syscall' in cause) throw fileError(path, cause);
      const reason = cause instanceof Error ? cause.message : '';
      throw new UserError(
        `The model could not be fetched from ${hub} (${reason}). Try again to resume, or add it from a folder.`,
        { cause },
      );
    }
    before += size;
  }
}
