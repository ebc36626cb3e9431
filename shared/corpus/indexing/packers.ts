/** Each gathers one part of an index, batch after batch. */
import { Column, OffsetColumn, StringColumn } from '../../arrays/column';
import { Interner } from '../../arrays/interner';
import { packStrings } from '../../arrays/string-table';
import type { AnalysedBatch } from './analyse-batch';
import type { DocumentGroup } from './read-batches';

export function tokenPacker(expected: number) {
  const forms = new Column<Uint32Array>(Uint32Array, expected);
  const starts = new Column<Uint16Array | Uint32Array>(Uint16Array, expected);
  const boundaries = new Column<Uint8Array>(Uint8Array, expected);
  return {
    add({ tokens, documentStarts }: AnalysedBatch, corpusForms: Uint32Array): void {
      if (starts.values instanceof Uint16Array && documentStarts.some((next) => tokens.starts[next - 1] > 0xffff))
        starts.move(Uint32Array);
      forms.add(corpusForms);
      starts.add(tokens.starts);
      boundaries.add(tokens.boundaries);
    },
    build: () => ({ forms: forms.values, starts: starts.values, boundaries: boundaries.values }),
  };
}

export function documentPacker() {
  const strings = { id: new StringColumn(), title: new StringColumn(), date: new StringColumn() };
  const starts = new OffsetColumn();
  const codes = new Interner();
  const languages = new Column<Uint8Array>(Uint8Array);
  return {
    /** Gives the number of documents so far. */
    add({ documents }: DocumentGroup, batch: AnalysedBatch): number {
      for (const field of ['id', 'title', 'date'] as const)
        strings[field].add(packStrings(documents.map((document) => document[field] ?? '')));
      starts.add(batch.documentStarts);
      const own = batch.languages.map((code) => codes.id(code));
      languages.add(batch.documentLanguages.map((place) => own[place]));
      return languages.length;
    },
    build(ranked: readonly string[]) {
      const places = codes.strings.map((code) => ranked.indexOf(code));
      return {
        ids: strings.id.table,
        titles: strings.title.table,
        dates: strings.date.table,
        starts: starts.values,
        languages: languages.values.map((code) => places[code]),
      };
    },
  };
}
