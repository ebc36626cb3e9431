<script setup lang="ts">
import type { FileResults } from '#shared/engine/file-requests';
import { RATING_ROLES } from '#shared/formats/ratings/table/roles';
import { importedStudy } from '#shared/ratings/gold/imported-study';
import { created } from '#shared/record-parts';
import { nextStamp } from '#shared/stamp';
import TableDialog from '../corpus/importing/TableDialog.vue';
import { write } from '../db/database';
import { call } from '../engine';
import { useProjects } from '../projects/store';
import { useStudies } from '../rate/store';
import { counted } from '../ui/counts';

type Ratings = NonNullable<FileResults['readRatings']['result']>;

defineProps<{ path: string }>();
const emit = defineEmits<{ close: [] }>();
const projects = useProjects();
const studies = useStudies();

const summarise = ({ table: { terms, annotators, values }, repeats }: Ratings) =>
  `${counted(terms.length, 'term')}, ${counted(annotators.length, 'annotator')}, ${counted(values.length, 'rating')}` +
  (repeats > 0 ? `, without ${counted(repeats, 'repeat')}` : '');

/** Opens the ratings as a new study. */
async function store({ table, fileName: file }: Ratings): Promise<void> {
  const project = projects.current;
  emit('close');
  if (!project) return;
  const { study, answers } = importedStudy(table, file);
  // The study is stored last, so that an import that fails half way leaves none with ratings missing.
  for (const [place, { id: assignmentId }] of study.assignments.entries()) {
    const stamp = nextStamp(table.annotators[place], []);
    await write('ratingEvents', { ...stamp, studyId: study.id, assignmentId, answers: answers[place], file });
  }
  await studies.add({ ...created(), ...study, projectId: project.id });
}
</script>

<template>
  <TableDialog
    title="Import ratings"
    action="Import"
    :path
    :roles="RATING_ROLES"
    repeatable="rating"
    :read="(options, controls) => call('readRatings', { paths: [path], options }, controls)"
    :summarise
    @confirm="store"
    @close="emit('close')"
  />
</template>
