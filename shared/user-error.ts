/** A failure that the user can mend. Its message names the cause and is shown as it stands. */
export class UserError extends Error {
  override name = 'UserError';
}
