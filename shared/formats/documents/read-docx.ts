import mammoth from 'mammoth';
import { withoutExtension } from '../../files/input-file';
import { UserError } from '../../user-error';
import { officeBytes } from '../tables/office-bytes';
import type { Reader } from '../tables/reader';
import { htmlDocument } from './read-html';

const OPTIONS = {
  // Only the paragraph in Word's Title style is the title.
  styleMap: ["p[style-name='Title'] => h1:fresh", "p[style-name='heading 1'] => h2:fresh", 'p.Heading1 => h2:fresh'],
  convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
};

export const read: Reader = async function* (file) {
  // mammoth's types ask for Node's Buffer, but it only passes the bytes on to its zip reader.
  const input = { buffer: await officeBytes(file) } as Parameters<typeof mammoth.convertToHtml>[0];
  const { value } = await mammoth.convertToHtml(input, OPTIONS).catch((cause: unknown) => {
    throw new UserError(`${file.path}: damaged, encrypted, or not a Word document.`, { cause });
  });
  yield [{ line: 1, fields: { id: withoutExtension(file.name), ...htmlDocument(value) } }];
};
