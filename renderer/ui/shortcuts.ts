import { useEventListener } from '@vueuse/core';
import { onScopeDispose, shallowReactive } from 'vue';

interface Shortcut {
  /** Values of `KeyboardEvent.code`, each after an optional `Mod+` (Ctrl or ⌘) and `Shift+`. */
  keys: string[];
  label: string;
  /** What the help shows in place of a long list of keys. */
  hint?: string;
  /** Whether holding the key runs it again. Never for a decision or a rating. */
  repeats?: boolean;
  run: (key: string) => unknown;
}

export const undoShortcuts = (undo: () => unknown, redo: () => unknown): Shortcut[] => [
  { keys: ['KeyU', 'Mod+KeyZ'], label: 'Undo', run: undo },
  { keys: ['Shift+KeyU', 'Mod+Shift+KeyZ', 'Mod+KeyY'], label: 'Redo', run: redo },
];

/** The shortcuts of everything on the screen, for the help. */
export const shortcutGroups = shallowReactive(new Set<{ title: string; shortcuts: Shortcut[] }>());

const TAKES_KEYS = 'input, textarea, select, [contenteditable], [role=dialog], [role=menu]';

/** The physical key, so that any layout works. A Latin letter counts as printed, so that hints stay true on AZERTY. */
function keyOf(event: KeyboardEvent): string {
  const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  return `${event.ctrlKey || event.metaKey ? 'Mod+' : ''}${event.shiftKey ? 'Shift+' : ''}${code}`;
}

/** Listens for as long as the calling component lives, except in text fields, dialogs and menus. */
export function useShortcuts(title: string, shortcuts: Shortcut[]): void {
  const group = { title, shortcuts };
  shortcutGroups.add(group);
  onScopeDispose(() => shortcutGroups.delete(group));

  useEventListener(window, 'keydown', (event) => {
    if (event.defaultPrevented || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
    const key = keyOf(event);
    const shortcut = shortcuts.find(({ keys }) => keys.includes(key) || (event.key === '?' && keys.includes('?')));
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat || shortcut.repeats) shortcut.run(key);
  });
}
