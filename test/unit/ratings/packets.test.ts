import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPacketPage, writePacketPage } from '#shared/formats/ratings/packet-page';
import { answersAbout, parseRatingsFile } from '#shared/formats/ratings/ratings-file';
import { mergeReturned } from '#shared/formats/ratings/returned-files';
import { foldAnswers } from '#shared/ratings/fold';
import { fileStem } from '#shared/ratings/packet';
import { packetOf } from '#shared/ratings/packet-of';
import { itemsOf, returnedBy, studyOf } from './studies';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const firstPacket = (study) => packetOf(study, study.assignments[0]);
const parts = { script: '', style: '', latinFont: 'LATIN', arabicFont: 'ARABIC', notices: 'By <b>' };

describe('a packet', () => {
  it('holds nothing that tells a check or a repeat from a candidate, or how a term ranked', () => {
    const items = itemsOf('hub', 'blade').map((item) => ({ ...item, ranks: { dske: 1 } }));
    const checks = [{ ...itemsOf('soup')[0], expected: 'low' }];
    const packet = firstPacket(studyOf({ items, checks, repeatShare: 0.5, origin: 'The top 2 of dske' }));
    expect(packet.items.map(Object.keys)).toEqual(Array(4).fill(['term', 'examples']));
    expect(JSON.stringify(packet)).not.toMatch(/dske|expected|repeat|check|id of|"B"/);
  });

  it('holds each document that it needs once, masked, with the marks moved along', () => {
    const keyphrase = { documentId: 'd1', marks: [[29, 34]], present: true, candidate: false };
    const documents = ['d1', 'd2'].map((id) => ({
      id,
      title: 'By @someone',
      text: 'See https://example.org/a on rotor',
    }));
    const packet = firstPacket(
      studyOf({ documents, items: itemsOf('rotor', 'hub').map((item) => ({ ...item, keyphrase })) }),
    );
    expect(packet.documents).toEqual([{ id: 'document 1', title: 'By @user', text: 'See [link] on rotor' }]);
    expect(packet.items[0].document).toEqual({ id: 'document 1', marks: [[14, 19]] });
  });

  it('has a number in place of a document’s id, which could lead to its author', () => {
    const documents = ['1790000000000000001', 'interviews/ward 7'].map((id) => ({ id, title: '', text: 'A rotor' }));
    const keyphrase = { documentId: documents[1].id, marks: [], present: true, candidate: true };
    const packet = firstPacket(studyOf({ documents, items: [{ ...itemsOf('rotor')[0], keyphrase }] }));
    expect([packet.items[0].document.id, packet.documents[0].id]).toEqual(['document 2', 'document 2']);
    expect(JSON.stringify(packet)).not.toMatch(/1790|ward/);
  });

  it('comes back out of its page whatever its terms', async () => {
    const packet = firstPacket(studyOf({ name: '</title><b>', items: itemsOf('</script><!--', '$& \u2028 "') }));
    const page = await writePacketPage(packet, parts);
    expect(readPacketPage(page, 'a.html')).toEqual(packet);
    expect(page).not.toContain('<b>');
    expect(page).toContain('By &lt;b&gt;');
  });

  it('carries the Arabic font only if it needs it', async () => {
    const page = (fields) => writePacketPage(firstPacket(studyOf(fields)), parts);
    expect(await page({})).not.toContain('ARABIC');
    expect(await page({ language: 'ar' })).toContain('ARABIC');
    expect(await page({ items: itemsOf('رياح') })).toContain('ARABIC');
  });

  it('has a name that stays in its folder', () => {
    expect(fileStem({ study: { name: '../Wind: 2' }, annotator: 'مقيّم/1?', round: 2 })).toBe('Wind-2_مقيّم-1_round-2');
  });
});

describe('files of version 1', () => {
  const page = fixture('packet-1.html');
  const ratings = fixture('ratings-1.json');

  it('open', () => {
    const packet = readPacketPage(page, 'a.html');
    const answers = answersAbout(parseRatingsFile(ratings, 'a.json'), packet, packet.items);
    expect(answers.map(({ rating }) => rating)).toEqual([10, 0, null]);
  });

  it('are told from newer, cut and damaged ones', () => {
    const newer = (text) => text.replace(/"version": ?1/, '"version": 3');
    expect(() => readPacketPage(newer(page), 'a.html')).toThrow(/^a.html: a packet of version 3.*Update Lexloom/);
    expect(() => parseRatingsFile(newer(ratings), 'a.json')).toThrow(/^a.json: a ratings file of version 3/);
    expect(() => parseRatingsFile(ratings.slice(0, -20), 'a.json')).toThrow('not the whole of one');
    expect(() => parseRatingsFile(ratings.replace(/"rating": ?10/, '"rating": 11'), 'a.json')).toThrow(
      'answers.0.rating',
    );
  });
});

describe('merging', () => {
  const study = studyOf({});
  const [ofA, ofB] = study.assignments;
  const partial = returnedBy(study, ofA, (_, place) => (place < 5 ? 9 : undefined), 1).file;
  const full = returnedBy(study, ofA, () => 3, 2).file;
  const other = returnedBy(study, ofB, () => 0).file;

  function merged(files) {
    const events = [];
    const reports = files.map((file) => {
      const { assignment, newer, added, changed } = mergeReturned(study, foldAnswers(events), file);
      events.push({ assignmentId: assignment.id, answers: newer });
      return [added, changed];
    });
    return { answers: foldAnswers(events), reports };
  }

  it('gives the full result in any order, however often a file comes', () => {
    const orders = fc.shuffledSubarray([partial, partial, full, full, other], { minLength: 5 });
    const property = fc.property(
      orders,
      (files) => void expect(merged(files).answers).toEqual(merged([full, other]).answers),
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('counts what each file adds and changes', () => {
    expect(merged([partial, full, partial]).reports).toEqual([
      [5, 0],
      [7, 5],
      [0, 0],
    ]);
  });

  it('refuses a file of another study by name, and one whose terms were changed', () => {
    expect(() => merged([{ ...full, study: { id: 'x', name: 'Food' } }])).toThrow(
      'ratings.json: belongs to the study “Food”, not to “Wind”.',
    );
    expect(() => merged([{ ...full, answers: [{ ...full.answers[0], term: 'soup' }] }])).toThrow('does not match');
  });
});
