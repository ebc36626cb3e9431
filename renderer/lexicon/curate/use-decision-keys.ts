import { useQueue } from '../../curation/queue-store';
import { useLexicon } from '../../curation/store';
import { undoShortcuts } from '../../ui/shortcuts';

/** The keys that move through the queue and decide on it. */
export function useDecisionKeys() {
  const lexicon = useLexicon();
  const queue = useQueue();
  const step = (rows: number) => () => {
    queue.moveTo(queue.cursor + (queue.inspected === undefined ? rows : 0));
  };

  function back() {
    if (queue.inspected === undefined) queue.clear();
    queue.moveTo(queue.cursor);
  }

  return [
    { keys: ['KeyA'], label: 'Accept the term', run: () => queue.decide('accepted') },
    { keys: ['Shift+KeyA'], label: 'Accept the term without its variants', run: queue.acceptAlone },
    { keys: ['KeyR'], label: 'Reject the term', run: () => queue.decide('rejected') },
    { keys: ['KeyL'], label: 'Leave the term for later', run: () => queue.decide('later') },
    ...undoShortcuts(queue.undo, lexicon.redo),
    { keys: ['ArrowDown', 'KeyJ'], label: 'Next suggestion', repeats: true, run: step(1) },
    { keys: ['ArrowUp', 'KeyK'], label: 'Previous suggestion', repeats: true, run: step(-1) },
    { keys: ['KeyX'], label: 'Select or deselect the suggestion', run: () => queue.toggle(queue.cursor) },
    {
      keys: ['Shift+ArrowDown', 'Shift+KeyJ'],
      label: 'Select downwards',
      repeats: true,
      run: () => queue.selectTo(queue.cursor + 1),
    },
    {
      keys: ['Shift+ArrowUp', 'Shift+KeyK'],
      label: 'Select upwards',
      repeats: true,
      run: () => queue.selectTo(queue.cursor - 1),
    },
    { keys: ['Mod+KeyA'], label: 'Select all that are listed', run: queue.selectAll },
    { keys: ['Escape'], label: 'Back to the suggestions, or select none', run: back },
  ];
}
