import '@fontsource-variable/inter';
import '@fontsource-variable/noto-sans-arabic';
import './ui/tokens.css';
import './ui/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { notifyError } from './ui/notices';

const app = createApp(App).use(createPinia());

// Whatever fails without a place of its own on the screen, a failed write above all, becomes a notice.
app.config.errorHandler = notifyError;
window.addEventListener('unhandledrejection', (event) => {
  notifyError(event.reason);
});

app.mount('#app');
