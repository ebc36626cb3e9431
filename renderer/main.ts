import '@fontsource-variable/inter';
import '@fontsource-variable/noto-sans-arabic';
import { saveOnClosing } from './frame/closing';
import { pressOnce } from './ui/single-press';
import './ui/tokens.css';
import './ui/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { moveChoicesIntoProjects } from './db/move-choices';
import { openStorage } from './db/restore';
import { removeUnusedFiles } from './db/stored-files';
import { holdInterruptedJobs } from './interrupted-jobs';
import StorageFailure from './shell/StorageFailure.vue';
import { messageOf, notifyError } from './ui/notices';

async function openApp() {
  try {
    await openStorage();
    await moveChoicesIntoProjects();
    await holdInterruptedJobs();
    void removeUnusedFiles();
    // Its modules read Local Storage as they load.
    const { default: App } = await import('./App.vue');
    return createApp(App).use(createPinia());
  } catch (error) {
    return createApp(StorageFailure, { message: messageOf(error) });
  }
}

const app = await openApp();

// Whatever fails without a place of its own on the screen, a failed write above all, becomes a notice.
app.config.errorHandler = notifyError;
window.addEventListener('unhandledrejection', (event) => {
  notifyError(event.reason);
});

pressOnce();
saveOnClosing();
app.mount('#app');
