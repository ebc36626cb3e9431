import { shallowReactive } from 'vue';

export interface Notice {
  tone: 'info' | 'error';
  message: string;
  action?: { label: string; run: () => unknown };
}

const INFO_MILLISECONDS = 6000;

export const notices = shallowReactive(new Set<Notice>());

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Confirms something for a few seconds. */
export function notify(message: string, action?: Notice['action']): void {
  const notice: Notice = { tone: 'info', message, action };
  notices.add(notice);
  setTimeout(() => notices.delete(notice), INFO_MILLISECONDS);
}

/** Shows a failure until it is dismissed. */
export function notifyError(error: unknown): void {
  console.error(error);
  const message = messageOf(error);
  if (![...notices].some((notice) => notice.message === message)) notices.add({ tone: 'error', message });
}
