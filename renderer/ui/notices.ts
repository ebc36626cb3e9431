import { shallowReactive } from 'vue';

export interface Notice {
  tone: 'info' | 'error';
  message: string;
  action?: { label: string; run: () => unknown };
}

export const INFO_MILLISECONDS = 6000;

export const notices = shallowReactive(new Set<Notice>());

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Confirms something for a few seconds. */
export function notify(message: string, action?: Notice['action']): Notice {
  const notice: Notice = { tone: 'info', message, action };
  notices.add(notice);
  setTimeout(() => notices.delete(notice), INFO_MILLISECONDS);
  return notice;
}

function keep(notice: Notice): void {
  if (![...notices].some(({ message }) => message === notice.message)) notices.add(notice);
}

/** Says something that must not be missed, until it is dismissed. */
export function announce(message: string, action?: Notice['action']): void {
  keep({ tone: 'info', message, action });
}

/** Shows a failure until it is dismissed. */
export function notifyError(error: unknown): void {
  console.error(error);
  keep({ tone: 'error', message: messageOf(error) });
}
