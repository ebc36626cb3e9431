import { basename } from 'node:path';
import type { OnLayout } from '#shared/formats/layout/layout';
import type { LayoutOptions } from '#shared/formats/layout/layout-options';
import { readRatingTable } from '#shared/formats/ratings/read-ratings';
import { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { checkImportable } from '#shared/ratings/gold/imported-study';
import { UserError } from '#shared/user-error';
import { diskFile } from './find-files';

/** A table of ratings that is to become a study. */
export async function readRatings(path: string, options: LayoutOptions, onLayout: OnLayout) {
  const collector = new RatingCollector();
  await readRatingTable(diskFile(path), options, collector, onLayout);
  const table = collector.table();
  const fileName = basename(path);
  if (table.values.length === 0) throw new UserError(`${path}: every rating is blank.`);
  checkImportable(table, fileName);
  return { table, fileName, repeats: collector.repeats };
}
