import { seededRandom } from '#shared/random';

/** Made-up words that no stop list, lemma table or general vector knows: zqa, zqb… and zxa, zxb… */
export const TOPICS = ['zq', 'zx'].map((start) => [...'abcdefghijklmnopqrtu'].map((letter) => start + letter));

/** Posts that each draw eight words from one topic. */
export function plantedTopics(posts) {
  const random = seededRandom(7);
  const post = (words) => Array.from({ length: 8 }, () => words[Math.floor(random() * words.length)]).join(' ');
  return Array.from({ length: posts }, (_, i) => post(TOPICS[i % 2]));
}
