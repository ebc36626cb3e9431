import { useLocalStorage } from '@vueuse/core';
import pLimit from 'p-limit';
import { defineStore } from 'pinia';
import { computed, shallowReactive, toValue, type MaybeRefOrGetter } from 'vue';
import { newLexicon } from '#shared/lexicon/editing/entry';
import { created } from '#shared/record-parts';
import type { Choices } from '#shared/storage/project';
import type { ProjectRecord } from '#shared/storage/project-records';
import { write } from '../db/database';
import { useCollection } from '../db/use-collection';
import { useRecords } from '../db/use-records';

export const useProjects = defineStore('projects', () => {
  const stored = useRecords('projects');
  const projects = useCollection(stored, useLocalStorage<string | undefined>('project', ''));
  const inTurn = pLimit(1);

  /** Each change starts from what the one before it stored. */
  const update = (id: string | undefined, changes: (project: ProjectRecord) => Partial<ProjectRecord>) =>
    inTurn(async () => {
      const project = stored.records.value?.find((each) => each.id === id);
      if (project) await stored.put({ ...project, ...changes(project) });
    });

  /** Changes some settings of a project. */
  const change = (settings: Partial<ProjectRecord>, id = projects.current.value?.id) => update(id, () => settings);

  /** Opens a new project that has one empty lexicon. */
  async function create(name: string, lexiconName = name) {
    const project = { ...created(), name };
    await write('lexicons', newLexicon(project.id, lexiconName));
    await projects.add(project);
  }

  /** By project, the choices of this sitting. They hold at once, and are stored behind the screen. */
  const made = shallowReactive(new Map<string | undefined, Choices>());

  /** One of the current project's choices. */
  function choice<Key extends keyof Choices>(key: MaybeRefOrGetter<Key>) {
    const read = () => {
      const project = projects.current.value;
      return made.get(project?.id)?.[toValue(key)] ?? project?.choices?.[toValue(key)];
    };
    return computed({
      get: read,
      set(value) {
        if (value === read()) return;
        const id = projects.current.value?.id;
        made.set(id, { ...made.get(id), [toValue(key)]: value });
        void update(id, ({ choices }) => ({ choices: { ...choices, ...made.get(id) } }));
      },
    });
  }

  return {
    ...projects,
    create,
    change,
    choice,
    rename: ({ id }: ProjectRecord, name: string) => change({ name }, id),
    remove: ({ id }: ProjectRecord) => change({ deletedAt: Date.now() }, id),
    async restore(project: ProjectRecord) {
      await change({ deletedAt: undefined }, project.id);
      projects.open(project);
    },
  };
});
