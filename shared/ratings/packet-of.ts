import { mask, maskExample } from './mask';
import { kindOf } from './kinds';
import { PACKET, versionFor, type Packet, type PacketItem } from './packet';
import { itemsById, type Assignment, type Study, type StudyItem } from './study';

/** By document id, what annotators get in its place. A post's id, a link or a path would lead to what is masked. */
export const documentAliases = ({ documents }: Study): Map<string, string> =>
  new Map(documents.map(({ id }, place) => [id, `document ${place + 1}`]));

/** What the annotator of an assignment may see, in the app or in a packet. */
export function packetOf(study: Study, assignment: Assignment, contentNotice?: string): Packet {
  const { language, instructions, scale, returnTo, question } = study;
  const known = itemsById(study);
  const items = assignment.itemIds.flatMap((id) => known.get(id) ?? []);
  const aliases = documentAliases(study);
  const aliasOf = (id: string) => aliases.get(id) ?? '';
  const needed = new Set(items.map(({ keyphrase, source }) => (keyphrase ?? source)?.documentId));
  const hits = new Map(study.items.map(({ id }, place) => [id, place + 1]));
  const documents = new Map(
    study.documents
      .filter(({ id }) => needed.has(id))
      .map(({ id, title, text }) => [id, { title: mask(title, language).text, ...mask(text, language) }]),
  );

  function shown({ id: itemId, term, examples, keyphrase, source }: StudyItem): PacketItem {
    const masked = examples.flatMap((example) => maskExample(example, language) ?? []);
    const item = { term, examples: masked.slice(0, kindOf(study).mostExamples) };
    if (source?.start !== undefined) return { ...item, hit: hits.get(itemId) };
    if (source) return { ...item, document: { id: aliasOf(source.documentId), marks: [] } };
    if (!keyphrase) return item;
    const id = keyphrase.documentId;
    const marks = keyphrase.marks.map((span) => documents.get(id)?.move(span)).filter((span) => span !== undefined);
    return { ...item, document: { id: aliasOf(id), marks } };
  }

  return {
    format: PACKET.format,
    version: versionFor(study),
    study: { id: study.id, name: study.name },
    assignmentId: assignment.id,
    annotator: study.annotators.find(({ id }) => id === assignment.annotatorId)?.name ?? '',
    round: assignment.round,
    question,
    language,
    instructions,
    scale,
    returnTo,
    contentNotice,
    practice: items.filter((item) => study.practice.includes(item)).length,
    items: items.map(shown),
    documents: Array.from(documents, ([id, { title, text }]) => ({ id: aliasOf(id), title, text })),
  };
}
