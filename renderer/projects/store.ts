import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { read, write } from '../db/database';
import { created, type ProjectRecord } from '../db/records';

export const useProjects = defineStore('projects', () => {
  const all = shallowRef<ProjectRecord[]>([]);
  const currentId = useLocalStorage('project', '');

  const projects = computed(() => all.value.filter(({ deletedAt }) => deletedAt === undefined));
  const deleted = computed(() => all.value.filter(({ deletedAt }) => deletedAt !== undefined));
  const current = computed(() => projects.value.find(({ id }) => id === currentId.value));

  async function load() {
    all.value = (await read('projects').toArray()).sort((a, b) => b.createdAt - a.createdAt);
  }

  async function save(project: ProjectRecord) {
    await write({ table: 'projects', put: [project] });
    await load();
  }

  function open(project: ProjectRecord) {
    currentId.value = project.id;
  }

  function close() {
    currentId.value = '';
  }

  async function create(name: string) {
    const project = { ...created(), name };
    await save(project);
    open(project);
  }

  async function restore(project: ProjectRecord) {
    await save({ ...project, deletedAt: undefined });
    open(project);
  }

  const rename = (project: ProjectRecord, name: string) => save({ ...project, name });
  const remove = (project: ProjectRecord) => save({ ...project, deletedAt: Date.now() });

  return { projects, deleted, current, load, open, close, create, rename, remove, restore };
});
