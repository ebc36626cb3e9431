import { promiseTimeout } from '@vueuse/core';
import { inTurn } from '../db/database';
import { leaveFocusedField } from '../ui/fields';

declare global {
  interface Window {
    /** The main process waits for this before it closes the window. */
    finishSaving?: () => Promise<void>;
  }
}

/** Fields save as they are left, and closing the window leaves none. */
export function saveOnClosing(): void {
  window.finishSaving = async () => {
    leaveFocusedField();
    // One write may lead to another.
    do {
      await inTurn(() => undefined);
      await promiseTimeout(0);
    } while (inTurn.activeCount > 0);
  };
}
