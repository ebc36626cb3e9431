/** Runs in the page: from a key press until the re-ranked queue is there. */
export function timeDecision(key: string): Promise<number> {
  return new Promise((resolve) => {
    const list = document.querySelector('[role=listbox][aria-label=Suggestions]');
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (list.ariaBusy === 'true') return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(list, { attributeFilter: ['aria-busy'] });
    window.dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
}
