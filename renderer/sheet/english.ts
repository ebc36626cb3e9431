import { counted, formatCount } from '../ui/counts';

const minutes = new Intl.NumberFormat('en', { style: 'unit', unit: 'minute', unitDisplay: 'long' });

/** All that annotators read. */
export const english = {
  direction: 'ltr',
  /** What a new study starts with. */
  defaults: {
    instructions: (topic: string) => `How well does this term belong in a lexicon of “${topic}”?`,
    keyphraseInstructions: 'How well does this phrase say what the document is about?',
    scale: { low: 'Not at all', high: 'Perfectly' },
    tupleInstructions: (topic: string) => `Which of these terms says “${topic}” most strongly, and which least?`,
    tupleEnds: { low: 'Least', high: 'Most' },
    categoryInstructions: {
      term: 'Where does this term belong?',
      hit: 'Where does the marked term belong, as this sentence uses it?',
      document: 'Where does this document belong?',
    },
  },

  rating: 'Rating',
  progressLabel: 'Terms rated',
  progress: (done: number, total: number) => `${formatCount(done)} of ${formatCount(total)} rated`,
  timeLeft: (count: number) => (count < 1 ? 'Under a minute left' : `About ${minutes.format(count)} left`),
  practice: (place: number, total: number) => `Practice ${place} of ${total}: this rating does not count`,
  practiceOver: 'Practice is over: ratings count from here',
  examples: 'Examples',
  noExamples: 'There is no example for this term.',
  document: 'Document',
  notInText: 'The phrase does not stand in this text word for word.',
  veil: { title: 'Content notice', show: 'Show', showAll: 'Show all for now', blur: 'Blur the examples' },
  scale: (low: string, high: string) => `Your rating, from 0 (${low}) to 10 (${high})`,
  digitKeys: 'rate',
  tenKey: 'ten',
  dontKnow: 'Don’t know',
  comment: 'Comment',
  commentHint: 'Comment (optional)',
  back: 'Back',
  next: 'Next',
  saved: (rating: number | null, term: string) => `Saved ${rating ?? '“don’t know”'} for “${term}”`,
  meantTen: (term: string) => `You typed 1, then 0. Did you mean 10 for “${term}”?`,
  meantZero: (term: string) => `Press 0 again to give 0 to “${term}”.`,
  makeTen: 'Make it 10',
  answerSaved: 'Answer saved',
  tooEarly: 'That came before this screen was shown, and counted for nothing. Answer again.',
  pick: (end: string) => `Now pick: ${end}`,
  categories: 'Categories',
  noCategory: 'None of these',
  confirm: 'Save and go on',

  allRated: 'Everything is rated',
  thanks: 'Thank you. Your ratings are saved, and you can still go back and change any of them.',
  review: 'Review from the start',
  finish: 'Finish',

  packetFor: (annotator: string, round: number) => `For ${annotator}${round > 1 ? `, round ${round}` : ''}`,
  steps: {
    scale: (total: number) => [
      `Rate ${counted(total, 'term')} from 0 to 10, one at a time.`,
      'Tap a number, or press its key. T gives 10.',
    ],
    'best-worst': (total: number) => [
      `You will see ${counted(total, 'set')} of four terms. In each, pick the one that fits the question most, then the one that fits it least.`,
      'Tap one and then the other, or press their two keys, from 1 to 4.',
    ],
    categories: (total: number) => [
      `Put ${counted(total, 'item')} into categories, one at a time. Choose “None of these” when none fits.`,
      'Tap a category, or press its key.',
    ],
  },
  lastSteps: [
    'Choose “Don’t know” when you cannot judge. You can go back and change any answer.',
    'At the end, save your ratings file and send it back. This page sends nothing by itself.',
  ],
  keepsProgress:
    'This browser keeps your progress, so you can stop and come back to this file. Before you move it, download it again or change browsers, save your ratings file, and resume from that.',
  cannotKeep: 'This browser cannot keep your progress. Save your ratings file before you close this page.',
  start: 'Start',
  resume: 'Resume',
  instructions: 'Instructions',
  close: 'Close the packet',
  saveFile: 'Save ratings file',
  fileSaved: (name: string) => `Saved as ${name}`,
  downloadAsked: (name: string) =>
    `Your browser was asked to download ${name}. Check that it is in your downloads. If not, allow downloads and try again.`,
  resumeFromFile: 'Resume from a ratings file',
  resumed: (count: number) =>
    count > 0 ? `Took ${counted(count, 'rating')} from the file.` : 'The file holds nothing new.',
  notRatings: (file: string) => `${file} is not a ratings file saved from this packet.`,
  otherPacket: (file: string, study: string, whose: string) =>
    `${file} belongs to another packet: “${study}” (${whose}).`,
  sendTo: (recipient: string) =>
    `Thank you. One step is left: save your ratings file and send it to ${recipient || 'the person who sent you this packet'}.`,
};

export type Words = typeof english;
