import { dirname, resolve } from 'node:path';
import { UserError } from '#shared/user-error';

interface AdmittedPaths {
  admit(paths: string[]): string[];
  /** Throws unless each path was admitted, or lies in a folder that was. */
  check(paths: string[]): void;
}

/** The files and folders that the user has chosen or dropped since the app started. */
export function createAdmittedPaths(): AdmittedPaths {
  const admitted = new Set<string>();
  const covers = (path: string): boolean => admitted.has(path) || (dirname(path) !== path && covers(dirname(path)));

  return {
    admit(paths) {
      const resolved = paths.map((path) => resolve(path));
      for (const path of resolved) admitted.add(path);
      return resolved;
    },
    check(paths) {
      const refused = paths.find((path) => path !== resolve(path) || !covers(path));
      if (refused !== undefined) throw new UserError(`Lexloom opens only files that you choose or drop: ${refused}`);
    },
  };
}
