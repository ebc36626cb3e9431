import { ref, watch } from 'vue';

/**
 * The text of a field, which follows `shown` except while someone types: no render and no late answer takes that away.
 * The field takes `v-model="text"` and `v-on="listeners"`.
 */
export function useDraft(shown: () => string) {
  const text = ref(shown());
  let isTyping = false;
  watch(shown, (value) => {
    if (!isTyping) text.value = value;
  });

  const listeners = {
    input: () => (isTyping = true),
    change: () => (isTyping = false),
    /** Still typing here means that the text is as it was, so no `change` came. */
    blur() {
      if (isTyping) text.value = shown();
      isTyping = false;
    },
  };
  return { text, listeners };
}
