import { z } from 'zod';
import type { Document } from '#shared/document';
import type { InputFile } from '#shared/files/input-file';
import { textLines } from '#shared/files/text-chunks';
import { UserError } from '#shared/user-error';

const document = z.object({
  id: z.string(),
  title: z.string().optional(),
  text: z.string(),
  date: z.string().optional(),
  keyphrases: z.array(z.string()).optional(),
});

/** The documents of one source in a project file, in batches. */
export async function* projectDocuments(file: InputFile): AsyncGenerator<Document[]> {
  for await (const { lines } of textLines(file, {})) {
    try {
      yield lines.map((line) => document.parse(JSON.parse(line)));
    } catch {
      throw new UserError(`${file.path}: a damaged project (a document of ${file.name}). Export it again.`);
    }
  }
}
