<script setup lang="ts">
import { computed } from 'vue';
import { currentScreen } from './frame/navigation';
import { useProjects } from './projects/store';
import OpenedPacket from './rate/OpenedPacket.vue';
import { openedPacket } from './rate/packets';
import { showHelp } from './shell/help';
import NavigationRail from './shell/NavigationRail.vue';
import ProjectTransfer from './shell/ProjectTransfer.vue';
import { screens } from './shell/screens';
import { useTransfer } from './shell/transfer-store';
import WelcomeScreen from './shell/WelcomeScreen.vue';
import NoticeStack from './ui/NoticeStack.vue';

const projects = useProjects();
const transfer = useTransfer();
const commands = {
  open: transfer.choose,
  'open-offered': transfer.openOffered,
  export: transfer.exportCurrent,
  help: showHelp,
};
window.lexloom.onCommand((command) => void commands[command]());

const screen = computed(() => screens.find(({ id }) => id === currentScreen.value) ?? screens[0]);
</script>

<template>
  <div class="page">
    <OpenedPacket v-if="openedPacket" :key="openedPacket.assignmentId" :packet="openedPacket" />
    <div v-else-if="projects.current" class="workspace">
      <NavigationRail />
      <main :key="projects.current.id" class="column"><component :is="screen.view" /></main>
    </div>
    <WelcomeScreen v-else-if="projects.loaded" />
  </div>
  <ProjectTransfer />
  <NoticeStack />
</template>

<style scoped>
:global(#app) {
  display: flex;
  flex-direction: column;
}

.page {
  flex: 1;
  min-height: 0;
}

.workspace {
  display: flex;
  height: 100%;
}

main {
  position: relative;
  flex: 1;
  min-width: 0;
}
</style>
