import { defineStore } from 'pinia';
import { computed } from 'vue';
import { sameText } from '#shared/lexicon/editing/typed-list';
import { foldRatings } from '#shared/ratings/fold';
import type { Annotator, StudyItem } from '#shared/ratings/study';
import { inOrder, nextStamp } from '#shared/stamp';
import { UserError } from '#shared/user-error';
import { created } from '../db/records';
import { useCollection } from '../db/use-collection';
import { useRecords } from '../db/use-records';
import { useProjects } from '../projects/store';

const newAnnotator = (name: string): Annotator => ({ id: crypto.randomUUID(), name });

/** The studies of the current project, and the ratings of the current study. */
export const useStudies = defineStore('studies', () => {
  const projects = useProjects();
  const projectId = () => projects.current?.id;
  const studies = useCollection(
    useRecords('studies', { field: 'projectId', id: projectId }),
    () => `study of ${projectId() ?? ''}`,
  );
  const events = useRecords('ratingEvents', { field: 'studyId', id: () => studies.current.value?.id }, inOrder);
  /** Absent while they are being read. */
  const ratings = computed(() => events.records.value && foldRatings(events.records.value));

  async function create(plan: { name: string; instructions: string; annotators: string[]; items: StudyItem[] }) {
    if (!projects.current) return;
    const annotators = plan.annotators.map(newAnnotator);
    await studies.add({ ...created(), ...plan, annotators, projectId: projects.current.id });
  }

  async function addAnnotator(name: string) {
    const study = studies.current.value;
    if (!study) return;
    if (study.annotators.some((annotator) => sameText(annotator.name, name))) {
      throw new UserError(`This study already has an annotator named “${name}”.`);
    }
    await studies.put({ ...study, annotators: [...study.annotators, newAnnotator(name)] });
  }

  async function rate(annotator: Annotator, item: StudyItem, rating: number) {
    const study = studies.current.value;
    if (!study) return;
    const stamp = nextStamp(annotator.name, events.records.value ?? []);
    await events.put({ ...stamp, studyId: study.id, annotatorId: annotator.id, itemId: item.id, rating });
  }

  return { ...studies, ratings, create, addAnnotator, rate };
});
