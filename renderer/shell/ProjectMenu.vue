<script setup lang="ts">
import { FileDown, FolderOpen, Landmark, Shredder } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import CollectionMenu from '../frame/CollectionMenu.vue';
import { runningJobs } from '../frame/long-jobs';
import { useProjects } from '../projects/store';
import NameDialog from '../ui/NameDialog.vue';
import { startProject, startSample } from './start';
import { useTransfer } from './transfer-store';

const projects = useProjects();
const naming = ref(false);
const transfer = useTransfer();
const extra = [
  { label: 'Open a project file…', icon: FolderOpen, run: transfer.choose },
  { label: 'Open the sample', icon: Landmark, run: startSample },
];
const actions = [{ label: 'Export project…', icon: FileDown, run: transfer.exportCurrent }];
const forDeleted = computed(() =>
  projects.deleted.map((project) => ({
    label: `Erase “${project.name}”…`,
    icon: Shredder,
    run: () => (transfer.erasing = project),
  })),
);
</script>

<template>
  <CollectionMenu
    :collection="projects"
    noun="project"
    :extra
    :actions
    :for-deleted
    :running="runningJobs"
    @create="naming = true"
  />
  <NameDialog v-if="naming" title="New project" action="Create project" @save="startProject" @close="naming = false" />
</template>
