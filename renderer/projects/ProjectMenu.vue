<script setup lang="ts">
import { Landmark } from 'lucide-vue-next';
import { ref } from 'vue';
import CollectionMenu from '../shell/CollectionMenu.vue';
import NameDialog from '../ui/NameDialog.vue';
import { startProject, startSample } from './start';
import { useProjects } from './store';

const projects = useProjects();
const naming = ref(false);
const extra = [{ label: 'Open the sample', icon: Landmark, run: startSample }];
</script>

<template>
  <CollectionMenu :collection="projects" noun="project" :extra @create="naming = true" />
  <NameDialog v-if="naming" title="New project" action="Create project" @save="startProject" @close="naming = false" />
</template>
