import { titled } from '../../../document';
import { writeCsv } from '../../../files/write-csv';
import { documentAliases, packetOf } from '../../../ratings/packet-of';
import { TOP_RATING } from '../../../ratings/sheet';
import { nameOf, type Study } from '../../../ratings/study';
import { UserError } from '../../../user-error';

/**
 * A task for each candidate, with no more than a packet would show. Whatever people wrote is in the tasks and none of
 * it in the labelling config, where Label Studio would take a `$` for a variable.
 */
function writeTasks(study: Study, contentNotice?: string): string {
  if (study.question) throw new UserError(`Only a study from 0 to ${TOP_RATING} can go to Label Studio.`);
  const everything = { id: '', annotatorId: '', round: 1, itemIds: study.items.map(({ id }) => id) };
  const { items, documents, instructions, scale } = packetOf(study, everything);
  const texts = new Map<string | undefined, string>(documents.map((document) => [document.id, titled(document)]));
  const tasks = items.map(({ term, examples, document }) => ({
    data: {
      term: nameOf(term, document?.id),
      phrase: term,
      context:
        texts.get(document?.id) ?? examples.map(({ before, match, after }) => before + match + after).join('\n\n'),
      instructions: [contentNotice, instructions].filter(Boolean).join('\n\n'),
      scale: `0: ${scale.low} · ${TOP_RATING}: ${scale.high}`,
    },
  }));
  return `${JSON.stringify(tasks, null, 2)}\n`;
}

/** A Number, because Label Studio's Rating takes 0 for no answer. */
const CONFIG = `<View>
  <Text name="instructions" value="$instructions"/>
  <Header value="$phrase" size="2"/>
  <Text name="scale" value="$scale"/>
  <Number name="rating" toName="context" min="0" max="${TOP_RATING}" step="1" required="true"/>
  <Text name="context" value="$context"/>
</View>
`;

const writeKey = (study: Study) =>
  writeCsv(
    ['document', 'id'],
    Array.from(documentAliases(study), ([id, alias]) => [alias, id]),
  );

/** The two files that make a study a project in Label Studio, and the key that leads back to its documents. */
export const labelStudioFiles = [
  { id: 'tasks', label: 'Label Studio tasks', extension: 'json', write: writeTasks },
  { id: 'config', label: 'Label Studio labelling config', extension: 'xml', write: () => CONFIG },
  { id: 'key', label: 'Key to the documents, for you alone', extension: 'csv', write: writeKey },
];
