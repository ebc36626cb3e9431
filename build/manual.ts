/** Turns the Markdown under docs/ into one page of HTML, in which every link is to a place in that page. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { groups, sort } from 'd3-array';
import { decodeHTML, escapeUTF8 } from 'entities';
import Slugger from 'github-slugger';
import { Marked } from 'marked';
import type { Plugin } from 'vite';
import { rootDir } from './locations';

const PARTS = ['guide', 'reference', 'research', 'development'];
const CHANGELOG = 'CHANGELOG.md';
/** Where the manual's page lies, from which its images are found. */
const PAGE_FOLDER = 'renderer/manual';

const isPage = (file: string) => file === CHANGELOG || /^docs\/.*\.md$/.test(file);
const idOf = (file: string, anchor?: string) => file.replace(/^docs\/|\.md$/g, '') + (anchor ? `:${anchor}` : '');

/** `file` and the files that it refers to are paths from the repository's root. */
export function renderPage(file: string) {
  const slugger = new Slugger();
  const headings: { anchor: string; text: string }[] = [];
  const links: { file: string; anchor?: string }[] = [];

  function follow(href: string) {
    const [path, anchor] = decodeURI(href).split('#');
    links.push({ file: path ? posix.join(posix.dirname(file), path) : file, anchor });
    return links[links.length - 1];
  }

  const marked = new Marked({
    renderer: {
      html: ({ text }) => escapeUTF8(text),
      heading({ tokens, depth }) {
        const text = decodeHTML(this.parser.parseInline(tokens, this.parser.textRenderer));
        const anchor = slugger.slug(text);
        headings.push({ anchor, text });
        return `<h${depth} id="${idOf(file, anchor)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      image({ href, text }) {
        const source = posix.relative(PAGE_FOLDER, follow(href).file);
        return `<img src="${source}" alt="${escapeUTF8(text)}" loading="lazy">`;
      },
      link({ href, text, tokens }) {
        const words = this.parser.parseInline(tokens);
        // The app opens no address, so one is shown to be copied.
        if (URL.canParse(href)) return text === href ? escapeUTF8(href) : `${words} (${escapeUTF8(href)})`;
        const target = follow(href);
        return isPage(target.file) ? `<a href="#${idOf(target.file, target.anchor)}">${words}</a>` : words;
      },
    },
  });
  const html = marked.parse(readFileSync(join(rootDir, file), 'utf8'), { async: false });
  return { file, html, headings, links };
}

/** By part, and within a part in the order in which the README names them. */
export function manualFiles(): string[] {
  const readme = readFileSync(join(rootDir, 'README.md'), 'utf8');
  const ordered = (part: string) =>
    sort(
      readdirSync(join(rootDir, 'docs', part)).map((name) => `docs/${part}/${name}`),
      (file) => readme.lastIndexOf(file),
    );
  return [...PARTS.flatMap(ordered), CHANGELOG];
}

export const manualPages: Plugin = {
  name: 'manual-pages',
  transformIndexHtml: {
    // Before Vite looks for the images.
    order: 'pre',
    handler(html) {
      if (!html.includes('<!-- pages -->')) return html;
      const pages = manualFiles().map(renderPage);
      const contents = groups(pages, ({ file }) => (file === CHANGELOG ? 'reference' : file.split('/')[1])).map(
        ([part, own]) =>
          `<h2>${part}</h2>` +
          own.map(({ file, headings }) => `<a href="#${idOf(file)}">${escapeUTF8(headings[0].text)}</a>`).join(''),
      );
      const articles = pages.map(({ file, html: body }) => `<article id="${idOf(file)}">${body}</article>`);
      return html
        .replace('<!-- contents -->', () => contents.join(''))
        .replace('<!-- pages -->', () => articles.join(''));
    },
  },
};
