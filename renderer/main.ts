import '@fontsource-variable/inter';
import '@fontsource-variable/noto-sans-arabic';
import './ui/tokens.css';
import './ui/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { openStorage } from './db/restore';
import { removeUnusedFiles } from './db/stored-files';
import { holdInterruptedJobs } from './shell/interrupted-jobs';
import StorageFailure from './shell/StorageFailure.vue';
import { announce, messageOf, notifyError } from './ui/notices';

async function openApp() {
  try {
    const news = await openStorage();
    if (news) announce(news);
    await holdInterruptedJobs();
    void removeUnusedFiles();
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

app.mount('#app');
