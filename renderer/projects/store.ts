import { defineStore } from 'pinia';
import { write } from '../db/database';
import { created, newLexicon, type ProjectRecord } from '../db/records';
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

  /** Changes some settings of a project. */
  async function change(settings: Partial<ProjectRecord>, id = projects.current.value?.id) {
    const project = projects.all.value.find((each) => each.id === id);
    if (project) await projects.put({ ...project, ...settings });
  }

  return { ...projects, create, change };
});
