import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { firstRound, lateAssignments } from '#shared/ratings/assignment';
import { foldAnswers, hasRatings, responsesOf } from '#shared/ratings/fold';
import type { Annotator, Answer, Assignment, Study, Wording } from '#shared/ratings/study';
import { created } from '#shared/record-parts';
import { nextStamp } from '#shared/stamp';
import { sameText } from '#shared/text/typed-list';
import { UserError } from '#shared/user-error';
import { useCollection } from '../db/use-collection';
import { useRecords } from '../db/use-records';
import { currentScreen } from '../frame/navigation';
import { useProjects } from '../projects/store';

type StudyPlan = Omit<Study, 'id' | 'annotators' | 'assignments'> & { annotators: string[] };

const newAnnotator = (name: string): Annotator => ({ id: crypto.randomUUID(), name });

/** The studies of the current project, and the ratings of the current study. */
export const useStudies = defineStore('studies', () => {
  const projects = useProjects();
  const projectId = () => projects.current?.id;
  const studies = useCollection(useRecords('studies', projectId), projects.choice('study'));
  const { current } = studies;
  const events = useRecords('ratingEvents', () => current.value?.id);

  // Each is absent while the ratings are being read, and is worked out only when a screen shows it.
  const answers = computed(() => events.records.value && foldAnswers(events.records.value));
  const responses = computed(() => current.value && answers.value && responsesOf(current.value, answers.value));
  const rated = computed(() => current.value && answers.value && hasRatings(current.value, answers.value));

  /** What someone is rating here now. Not remembered: whoever sits down next must say who they are. */
  const sitting = shallowRef<Assignment>();
  watch([currentScreen, () => current.value?.id], () => (sitting.value = undefined));

  function opened() {
    if (!current.value) throw new UserError('Open a study first.');
    return current.value;
  }

  async function create(plan: StudyPlan) {
    if (!projects.current) return;
    const study = { ...created(), ...plan, annotators: plan.annotators.map(newAnnotator), assignments: [] };
    await studies.add({ ...study, assignments: firstRound(study, Math.random), projectId: projects.current.id });
  }

  async function addAnnotator(name: string) {
    const study = opened();
    if (study.annotators.some((annotator) => sameText(annotator.name, name))) {
      throw new UserError(`This study already has an annotator named “${name}”.`);
    }
    const annotator = newAnnotator(name);
    await studies.put({
      ...study,
      annotators: [...study.annotators, annotator],
      assignments: [...study.assignments, ...lateAssignments(study, annotator, Math.random)],
    });
  }

  const reword = (wording: Wording) => studies.put({ ...opened(), ...wording });

  async function addRound(assignments: Assignment[]) {
    const study = opened();
    await studies.put({ ...study, assignments: [...study.assignments, ...assignments] });
  }

  /** Stores answers, all or none. `file` names the returned file that they came in. */
  async function record(assignment: Assignment, given: Answer[], file?: string) {
    const study = opened();
    const author = study.annotators.find(({ id }) => id === assignment.annotatorId)?.name ?? '';
    const stamp = nextStamp(author, events.records.value ?? []);
    await events.put({ ...stamp, studyId: study.id, assignmentId: assignment.id, answers: given, file });
  }

  return { ...studies, answers, responses, rated, create, reword, addAnnotator, addRound, record, sitting };
});
