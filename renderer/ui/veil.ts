import { ref } from 'vue';

/** The subject whose examples were asked for. Nothing here outlasts the window. */
export const unveiledSubject = ref<string>();
/** The content notice under which all examples were asked for. */
export const waivedNotice = ref<string>();
