<script setup lang="ts">
import { sort } from 'd3-array';
import { computed } from 'vue';
import { AVERAGE_NAMES } from '#shared/ratings/analysis/explanations';
import { ratingsByAnnotator, type GoldSet, type GoldTerm } from '#shared/ratings/gold/gold-set';
import { useProjects } from '../projects/store';
import { useStudies } from '../rate/store';
import MarkedSpans from '../sheet/MarkedSpans.vue';
import ContentVeil from '../ui/ContentVeil.vue';
import ExampleText from '../ui/ExampleText.vue';
import ScrollingPage from '../ui/ScrollingPage.vue';
import { showInterval, showRating } from './numbers';

const { set, term } = defineProps<{ set: GoldSet; term: GoldTerm }>();
const projects = useProjects();
const studies = useStudies();

const sides = computed(() => {
  const given = ratingsByAnnotator(set.counted, term.place).flatMap((rating, annotator) =>
    rating === undefined ? [] : [{ rating, name: set.annotators[annotator].name }],
  );
  const ordered = sort(given, ({ rating }) => -rating);
  const { threshold } = set.rule;
  return {
    [`above ${threshold}`]: ordered.filter(({ rating }) => rating > threshold),
    [`at or below ${threshold}`]: ordered.filter(({ rating }) => rating <= threshold),
  };
});
const comments = computed(() => set.comments.filter((comment) => comment.term === term.place));
const item = computed(() => studies.current?.items[term.place]);
const examples = computed(() => item.value?.examples ?? []);
const source = computed(() => set.documents.find(({ id }) => id === term.keyphrase?.documentId));
</script>

<template>
  <ScrollingPage>
    <div>
      <h2>
        <bdi class="term">{{ term.keyphrase?.phrase ?? term.term }}</bdi>
      </h2>
      <p v-if="term.score !== null" class="muted">
        Its {{ AVERAGE_NAMES[set.rule.average] }} is {{ term.score.toFixed(2) }} (95%:
        {{ showInterval(term.interval) }}), {{ term.adjudication ? 'and it was adjudicated as' : 'so it is now' }}
        {{ term.gold ? 'gold' : 'not gold' }}.
      </p>
    </div>
    <section v-for="(ratings, side) in sides" :key="side">
      <h3>{{ ratings.length }} {{ side }}</h3>
      <ul class="row ratings">
        <li v-for="{ name, rating } in ratings" :key="name">
          <bdi class="muted">{{ name }}</bdi> <b class="number">{{ showRating(rating) }}</b>
        </li>
      </ul>
    </section>
    <section v-if="comments.length > 0">
      <h3>Comments</h3>
      <p v-for="({ annotator, text }, index) in comments" :key="index">
        <bdi class="muted">{{ set.annotators[annotator].name }}</bdi>: <bdi>{{ text }}</bdi>
      </p>
    </section>
    <ContentVeil
      v-if="source || examples.length > 0"
      :notice="projects.current?.contentNotice"
      :subject="term.term"
      keyed
    >
      <h3 dir="auto">{{ source ? source.title || source.id : 'Examples' }}</h3>
      <p v-if="source" class="text" dir="auto">
        <MarkedSpans :text="source.text" :marks="item?.keyphrase?.marks ?? []" />
      </p>
      <ExampleText v-for="(example, index) in examples" :key="index" class="text" :example />
    </ContentVeil>
  </ScrollingPage>
</template>

<style scoped>
.term {
  font-size: var(--text-xl);
}

.ratings {
  flex-wrap: wrap;
  margin-top: var(--space-1);
}

li {
  padding: 2px var(--space-2);
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

.text {
  margin-top: var(--space-2);
  white-space: pre-line;
}
</style>
