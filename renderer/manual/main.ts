/** The build puts every page into this one (build/manual.ts), and the style shows the one that the address names. */
import '@fontsource-variable/inter';
import '@fontsource-variable/noto-sans-arabic';
import '../frame/preferences';
import '../ui/tokens.css';
import '../ui/base.css';
import './manual.css';
import { indexSections } from './sections';

const MOST_RESULTS = 30;

const field = document.querySelector('input');
const find = indexSections([...document.querySelectorAll('article')]);

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) {
  return Object.assign(document.createElement(tag), properties);
}

function showResults(query: string) {
  const results: HTMLElement[] = find(query)
    .slice(0, MOST_RESULTS)
    .map(({ id, page, heading }) => {
      const link = element('a', { href: `#${id}`, textContent: heading });
      if (page !== heading) link.append(element('small', { className: 'muted', textContent: page }));
      return link;
    });
  if (results.length === 0 && query.trim()) results.push(element('p', { textContent: 'Nothing was found.' }));
  document.querySelector('#found')?.replaceChildren(...results);
}

function markPage() {
  const [page] = location.hash.split(':');
  for (const link of document.querySelectorAll<HTMLAnchorElement>('#contents a')) {
    link.ariaCurrent = link.hash === page ? 'page' : null;
  }
}

field?.addEventListener('input', () => showResults(field.value));
field?.addEventListener('keydown', ({ key }) => {
  if (key === 'Enter') document.querySelector<HTMLElement>('#found a')?.click();
});
document.querySelector('#back')?.addEventListener('click', () => history.back());
window.addEventListener('keydown', (event) => {
  if (event.code === 'KeyF' && (event.ctrlKey || event.metaKey)) field?.select();
});
window.addEventListener('hashchange', markPage);
markPage();
