import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manualFiles, renderPage } from '../../build/manual';

const pages = new Map(['README.md', ...manualFiles()].map((file) => [file, renderPage(file)]));
const targetsOf = (page) => page.links.map(({ file }) => file);

test('every link and image of the docs leads to a file, and to a heading if it names one', () => {
  const leads = ({ file, anchor }) =>
    anchor ? pages.get(file)?.headings.some((heading) => heading.anchor === anchor) : existsSync(file);
  const broken = [...pages.values()].flatMap(({ file, links }) =>
    links.filter((link) => !leads(link)).map((link) => `${file}: ${link.file} ${link.anchor ?? ''}`),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page, and every image is shown somewhere', () => {
  const listed = targetsOf(pages.get('README.md'));
  expect(manualFiles().filter((file) => !listed.includes(file))).toEqual([]);
  const shown = [...pages.values()].flatMap(targetsOf);
  expect(readdirSync('docs/images').filter((name) => !shown.includes(`docs/images/${name}`))).toEqual([]);
});
