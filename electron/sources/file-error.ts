import { UserError } from '#shared/user-error';

const causes: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'a folder, where a file is needed',
  EEXIST: 'a file of that name is in the way',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'in use by another program',
  ELOOP: 'a link that leads back to itself',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  EIO: 'the disk could not be read or written',
};

/** Turns a failure of the file system into a message for the user. Any other error is returned as it is. */
export function fileError(path: string, error: unknown): unknown {
  const cause = error instanceof Error && 'code' in error ? causes[String(error.code)] : undefined;
  return cause ? new UserError(`${path}: ${cause}.`) : error;
}
