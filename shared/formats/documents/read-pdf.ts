import { getDocumentProxy } from 'unpdf';
import { withoutExtension } from '../../files/input-file';
import { wholeBytes } from '../../files/whole-bytes';
import { UserError } from '../../user-error';
import type { Reader } from '../tables/reader';
import { linesInOrder } from './pdf/columns';
import type { PagePiece } from './pdf/lines';
import { flowText } from './pdf/paragraphs';
import { pagePiecesOf } from './pdf/pieces';
import { withoutRunningHeads } from './pdf/running-heads';

export const read: Reader = async function* (file) {
  const pages = await readPages(await wholeBytes(file)).catch((cause: unknown) => {
    const isLocked = cause instanceof Error && cause.name === 'PasswordException';
    const problem = isLocked ? 'encrypted. Save a copy without its password.' : 'damaged, or not a PDF.';
    throw new UserError(`${file.path}: ${problem}`, { cause });
  });
  const lines = withoutRunningHeads(pages).flatMap((pieces) => linesInOrder(pieces));
  if (!lines.some(({ text }) => /\p{L}/u.test(text))) {
    throw new UserError(`${file.path}: has no text, so it is probably a scan. Run text recognition (OCR) on it first.`);
  }
  yield [{ line: 1, fields: { id: withoutExtension(file.name), ...flowText(lines) } }];
};

async function readPages(bytes: Uint8Array): Promise<PagePiece[][]> {
  // With no room for images, none is decoded.
  const pdf = await getDocumentProxy(bytes, { verbosity: 0, maxImageSize: 0, disableFontFace: true });
  try {
    const pages: PagePiece[][] = [];
    for (let page = 1; page <= pdf.numPages; page++) pages.push(await pagePiecesOf(await pdf.getPage(page)));
    return pages;
  } finally {
    await pdf.destroy();
  }
}
