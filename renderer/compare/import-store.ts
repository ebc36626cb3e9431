import { defineStore } from 'pinia';
import { lexiconExtensions } from '#shared/formats/lexicon/formats';
import { created } from '#shared/record-parts';
import type { Records } from '#shared/storage/project-records';
import { useCollection } from '../db/use-collection';
import { useRecords } from '../db/use-records';
import { call, choosePaths } from '../engine';
import { useProjects } from '../projects/store';
import { notify } from '../ui/notices';

const KINDS = {
  gold: { title: 'Import a gold list', extensions: lexiconExtensions, read: readGold },
  ranking: { title: 'Import a ranking', extensions: lexiconExtensions, read: readRanking },
  prediction: { title: 'Import keyphrases', extensions: ['jsonl', 'json', 'csv', 'tsv'], read: readPrediction },
};

async function readGold(path: string) {
  return { kind: 'gold' as const, ...(await call('readGold', { paths: [path] })) };
}

async function readRanking(path: string) {
  return { kind: 'ranking' as const, ...(await call('readRanking', { paths: [path] })) };
}

async function readPrediction(path: string) {
  return { kind: 'prediction' as const, ...(await call('readPredictions', { paths: [path] })) };
}

/** The gold lists and other tools' results that the project keeps. */
export const useImports = defineStore('comparison imports', () => {
  const projects = useProjects();
  const id = () => projects.current?.id ?? '';
  const imports = useCollection(useRecords('comparisonImports', id));

  /** Asks for a file. Gives the new record, unless the user cancels. */
  async function add(kind: Records['comparisonImports']['kind']) {
    const { title, extensions, read } = KINDS[kind];
    const projectId = id();
    const path = (await choosePaths({ kind: 'file', title, filters: [{ name: 'Lists', extensions }] })).at(0);
    if (path === undefined) return undefined;
    const record = { ...created(), projectId, ...(await read(path)) };
    await imports.put(record);
    return record;
  }

  async function remove(record: Records['comparisonImports']) {
    await imports.remove(record);
    notify(`Removed “${record.name}”.`, { label: 'Undo', run: () => imports.restore(record) });
  }

  return { all: imports.all, loaded: imports.loaded, add, remove };
});
