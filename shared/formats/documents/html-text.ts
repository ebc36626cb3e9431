import { compile } from 'html-to-text';

const skip = (selector: string) => ({ selector, format: 'skip' });
const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } }));
/** Deeper elements would overflow the stack; no real page comes near. */
export const MAX_DEPTH = 500;
/** Stands in the text for such elements. It is a noncharacter, which no real text holds. */
export const TOO_DEEP = '\ufdd0';

/** The text that a reader of a page sees, without its menus, and with a blank line between blocks. */
export const htmlText: (html: string) => string = compile({
  wordwrap: false,
  limits: { maxInputLength: Infinity, maxDepth: MAX_DEPTH, ellipsis: TOO_DEEP },
  selectors: [
    ...['head', 'title', 'img', 'nav', 'svg', 'noscript', 'template', 'hr', 'button', 'select', '[hidden]'].map(skip),
    ...HEADINGS,
    { selector: 'a', format: 'inline' },
    ...['ul', 'ol', 'li', 'blockquote', 'td', 'th', 'dt', 'dd', 'div'].map((selector) => ({
      selector,
      format: 'paragraph',
    })),
  ],
});
