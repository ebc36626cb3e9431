import type { Component } from 'vue';
import type { StudyKind } from '#shared/ratings/kinds';
import CategoryChoice from './answers/CategoryChoice.vue';
import RatingScale from './answers/RatingScale.vue';
import TupleChoice from './answers/TupleChoice.vue';

/** What takes an answer, for each kind of study. Each has the props `PaneProps`, and its own keys. */
export const PANES: Record<StudyKind['id'], Component> = {
  scale: RatingScale,
  'best-worst': TupleChoice,
  categories: CategoryChoice,
};
