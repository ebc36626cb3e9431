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

export const undoShortcuts = (undo: () => unknown, redo: () => unknown, { letters = true } = {}): Shortcut[] => [
  { keys: [...(letters ? ['KeyU'] : []), 'Mod+KeyZ'], label: 'Undo', run: undo },
  { keys: [...(letters ? ['Shift+KeyU'] : []), 'Mod+Shift+KeyZ', 'Mod+KeyY'], label: 'Redo', run: redo },
];

/** The shortcuts of everything on the screen, for the help. */
export const shortcutGroups = shallowReactive(new Set<{ title: string; shortcuts: Shortcut[] }>());

const TEXT_FIELD = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=color])';

/** A text field takes every key, a box only Space, and any other control all keys without Ctrl or ⌘. */
function isTakenBy(target: Element, key: string): boolean {
  if (target.closest(`${TEXT_FIELD}, [role=menu]`)) return true;
  if (target.matches('[type=checkbox]')) return key === 'Space';
  return target.matches('input, select') && !key.startsWith('Mod+');
}

/** The physical key, so that any layout works. A Latin letter counts as printed, so that hints stay true on AZERTY. */
function keyOf(event: KeyboardEvent): string {
  const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  return `${event.ctrlKey || event.metaKey ? 'Mod+' : ''}${event.shiftKey ? 'Shift+' : ''}${code}`;
}

/** Listens for as long as the calling component lives, either `inDialog` or outside all dialogs. */
export function useShortcuts(title: string, shortcuts: Shortcut[], { inDialog = false } = {}): void {
  const group = { title, shortcuts };
  shortcutGroups.add(group);
  onScopeDispose(() => shortcutGroups.delete(group));

  useEventListener(window, 'keydown', (event) => {
    if (event.defaultPrevented || event.altKey) return;
    const key = keyOf(event);
    const target = event.target instanceof Element ? event.target : document.body;
    if (isTakenBy(target, key) || (target.closest('[role=dialog]') !== null) !== inDialog) return;
    const shortcut = shortcuts.find(({ keys }) => keys.includes(key) || (event.key === '?' && keys.includes('?')));
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat || shortcut.repeats) shortcut.run(key);
  });
}
