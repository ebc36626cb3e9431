import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import { RESOURCES } from '#shared/resources';

const ENTRY = join(import.meta.dirname, '../../shared/kernels/kernels.as.ts');

export async function buildKernels(outDir: string): Promise<void> {
  const stderr = asc.createMemoryStream();
  const { error } = await asc.main(
    [
      ENTRY,
      ...['--outFile', join(outDir, RESOURCES.kernels), '--optimizeLevel', '3', '--runtime', 'stub', '--noAssert'],
      ...['--enable', 'simd,threads', '--importMemory', '--sharedMemory', '--maximumMemory', '32768'],
    ],
    { stderr },
  );
  if (error) throw new Error(`The kernels do not compile:\n${stderr.toString()}`);
}
