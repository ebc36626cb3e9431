import { onScopeDispose, shallowRef } from 'vue';
import type { Progress } from '#shared/job';
import { messageOf } from './notices';

export interface JobControls {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** The progress, cancelling and error of one piece of work at a time. Starting another cancels the last. */
export function useJob() {
  /** Set while the work runs. */
  const progress = shallowRef<Progress>();
  const error = shallowRef<string>();
  let controller: AbortController | undefined;

  function cancel() {
    controller?.abort();
    progress.value = undefined;
  }

  /** Gives `undefined` if the work failed or was cancelled. */
  async function run<T>(stage: string, work: (controls: JobControls) => Promise<T>): Promise<T | undefined> {
    controller?.abort();
    controller = new AbortController();
    const { signal } = controller;
    let finished = false;
    const onProgress = (latest: Progress) => {
      if (!signal.aborted && !finished) progress.value = latest;
    };
    error.value = undefined;
    onProgress({ stage });
    try {
      const result = await work({ signal, onProgress });
      return signal.aborted ? undefined : result;
    } catch (failure) {
      if (!signal.aborted) error.value = messageOf(failure);
      return undefined;
    } finally {
      finished = true;
      if (!signal.aborted) progress.value = undefined;
    }
  }

  onScopeDispose(cancel);
  return { progress, error, run, cancel };
}
