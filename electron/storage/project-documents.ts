import { documentSchema } from '#shared/document-schema';
import type { Document } from '#shared/document';
import type { InputFile } from '#shared/files/input-file';
import { textLines } from '#shared/files/text-chunks';
import { UserError } from '#shared/user-error';

/** The documents of one source in a project file, in batches. */
export async function* projectDocuments(file: InputFile): AsyncGenerator<Document[]> {
  for await (const { lines } of textLines(file, {})) {
    try {
      yield lines.map((line) => documentSchema.parse(JSON.parse(line)));
    } catch {
      throw new UserError(`${file.path}: a damaged project (a document of ${file.name}). Export it again.`);
    }
  }
}
