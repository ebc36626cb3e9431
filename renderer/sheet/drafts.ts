import { useStorage } from '@vueuse/core';
import type { Ref } from 'vue';
import type { Packet } from '#shared/ratings/packet';

/** The comments on terms that have no rating yet, by place. They outlast the window. An empty one is dropped. */
export interface Drafts {
  get: (place: number) => string;
  set: (place: number, text: string) => void;
}

/** The drafts of one assignment, in a store that may hold those of others. */
export function draftsIn(store: Ref<Record<string, string> | undefined>, assignmentId: string): Drafts {
  const get = (place: number) => store.value?.[`${assignmentId}/${place}`] ?? '';
  function set(place: number, text: string) {
    if (text === get(place)) return;
    const all = Object.entries({ ...store.value, [`${assignmentId}/${place}`]: text });
    store.value = Object.fromEntries(all.filter(([, draft]) => draft));
  }
  return { get, set };
}

/** For a packet, which has no project to keep them. Where storage is refused, its page says so already. */
export function useLocalDrafts({ study, assignmentId }: Packet): Drafts {
  const options = { flush: 'sync', writeDefaults: false, onError: () => undefined } as const;
  return draftsIn(useStorage(`lexloom/${study.id}/${assignmentId}/drafts`, {}, undefined, options), assignmentId);
}
