import { defineStore } from 'pinia';
import { write } from '../db/database';
import { created, newLexicon } from '../db/records';
import { useCollection } from '../db/use-collection';
import { useRecords } from '../db/use-records';

export const useProjects = defineStore('projects', () => {
  const projects = useCollection(useRecords('projects'), () => 'project');

  /** Opens a new project that has one empty lexicon. */
  async function create(name: string, lexiconName = name) {
    const project = { ...created(), name };
    await write('lexicons', newLexicon(project.id, lexiconName));
    await projects.add(project);
  }

  return { ...projects, create };
});
