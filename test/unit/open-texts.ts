import { Readable } from 'node:stream';
import { afterAll } from 'vitest';
import { openCorpus } from '#shared/corpus/corpus';
import { createEngine } from '#shared/engine/engine';
import { unattended } from '#shared/job';
import { distDir } from '../../build/locations';
import { createNodeHost } from '../../electron/host/node-host';

const hosts = [];
afterAll(() => Promise.all(hosts.map((host) => host.close())));

/** The engine on the real Node host, over corpora and vector files that are given in memory. */
export function testEngine(options = {}) {
  const contents = new Map();
  const host = createNodeHost({
    readSource: (id) => [
      contents.get(id).map((text, i) => ({ id: `d${i + 1}`, ...(typeof text === 'string' ? { text } : text) })),
    ],
    openVectors: (id) => ({
      path: 'vectors',
      name: 'vectors',
      bytes: () => Readable.from([Buffer.from(contents.get(id))]),
    }),
    distDir,
    threads: 1,
    ...options,
  });
  hosts.push(host);

  /** The id of a list of texts or documents, or of a vector file's content. */
  function store(content) {
    const id = host.digest(JSON.stringify(content));
    contents.set(id, content);
    return id;
  }
  const corpusOf = (texts, language = undefined) => ({ sources: [store(texts)], language });
  const open = async (texts, language = 'en') => ({
    host,
    job: unattended,
    corpus: await openCorpus(host, corpusOf(texts, language), unattended),
  });
  return { host, call: createEngine(host), store, corpusOf, open };
}
