<script setup lang="ts">
import { ArchiveRestore, FolderOpen, FolderPlus, Landmark, MailOpen, Shredder } from 'lucide-vue-next';
import { ref } from 'vue';
import { useProjects } from '../projects/store';
import { choosePacket } from '../rate/packets';
import AppButton from '../ui/AppButton.vue';
import { showHelp } from './help';
import { startProject, startSample } from './start';
import { useTransfer } from './transfer-store';

const projects = useProjects();
const transfer = useTransfer();
const name = ref('');
const starting = ref(false);

/** A double click makes one project. */
async function once(start: () => Promise<void>) {
  starting.value = true;
  await start().finally(() => (starting.value = false));
}
</script>

<template>
  <main class="welcome">
    <header>
      <h1>Lexloom</h1>
      <p class="muted">
        Lexicons, dictionaries, glossaries and keyphrases from your own texts. Nothing leaves this computer.
      </p>
    </header>
    <form class="card" @submit.prevent="once(() => startProject(name || 'Untitled project'))">
      <h2 class="row"><FolderPlus aria-hidden="true" />Start with your own texts</h2>
      <p class="muted">Name a project, then import posts, articles or reports as PDF, Word, CSV, JSON or text.</p>
      <div class="row">
        <input
          v-model.trim="name"
          class="input grow"
          dir="auto"
          maxlength="120"
          autofocus
          aria-label="Project name"
          placeholder="Project name"
        />
        <AppButton variant="primary" type="submit" :disabled="starting">Create project</AppButton>
      </div>
    </form>
    <section class="card">
      <h2 class="row"><Landmark aria-hidden="true" />Look around first</h2>
      <p class="muted">Build a lexicon of the economy from State of the Union addresses. The seeds are already set.</p>
      <div class="row">
        <AppButton :disabled="starting" @click="once(startSample)">Open the sample</AppButton>
        <AppButton variant="quiet" @click="showHelp">Read the guide</AppButton>
      </div>
    </section>
    <p class="row muted invitation">
      Were you sent a project, or terms to rate?
      <AppButton :icon="FolderOpen" @click="transfer.choose">Open a project file…</AppButton>
      <AppButton :icon="MailOpen" @click="choosePacket">Open a packet…</AppButton>
    </p>
    <ul v-if="projects.deleted.length > 0" aria-label="Deleted projects">
      <li v-for="project in projects.deleted" :key="project.id" class="row">
        <AppButton variant="quiet" :icon="ArchiveRestore" @click="projects.restore(project)">
          <span
            >Bring back “<bdi>{{ project.name }}</bdi
            >”</span
          >
        </AppButton>
        <AppButton
          variant="quiet"
          :icon="Shredder"
          :label="`Erase “${project.name}”…`"
          @click="transfer.erasing = project"
        />
      </li>
    </ul>
  </main>
</template>

<style scoped>
.welcome {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 380px));
  place-content: center;
  gap: var(--space-4);
  min-height: 100%;
  padding: var(--space-5) var(--space-5) 12vh;
  background: var(--surface-sunken);
}

header,
.invitation,
ul {
  grid-column: 1 / -1;
}

header {
  margin-bottom: var(--space-4);
  font-size: var(--text-lg);
}

h1 {
  font-size: var(--text-display);
  letter-spacing: -0.03em;
}

.card {
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: var(--space-3);
  padding: var(--space-5);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--surface);
}

h2 {
  font-size: var(--text-lg);
}

h2 .lucide {
  color: var(--accent);
}
</style>
