import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { distDir } from '../../../build/locations';

test.each(['engine-worker.js', 'thread.js', 'model-thread.js'])('no code in %s reaches a server', async (script) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const worker = new Worker(
    `import(${JSON.stringify(pathToFileURL(join(distDir, 'node', script)))}).then(async () => {
      const attempts = [
        () => fetch('http://127.0.0.1:${port}/'),
        () => require('node:tls').connect(${port}, '127.0.0.1'),
        () => require('node:dgram').createSocket('udp4').send('a', ${port}, '127.0.0.1'),
      ].map(async (attempt) => attempt());
      const errors = (await Promise.allSettled(attempts)).map(({ reason }) => String(reason?.cause ?? reason));
      require('node:worker_threads').parentPort.postMessage(errors);
    });`,
    { eval: true, workerData: { dataDir: tmpdir() } },
  );
  onTestFinished(() => Promise.all([worker.terminate(), server.close()]));
  const [errors] = await once(worker, 'message');
  expect(errors).toEqual(Array(3).fill("Error: Lexloom's engine may not use the network"));
  expect(connections).toBe(0);
});
