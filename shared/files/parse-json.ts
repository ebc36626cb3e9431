import { UserError } from '../user-error';

/** `place` names the file, and perhaps the line, should the text not be JSON. */
export function parseJson(text: string, place: () => string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new UserError(`${place()}: not valid JSON (${reasonOf(cause)}).`, { cause });
  }
}

/** V8's reason, without the quotation and position that follow it. */
function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : '';
  const reason = message.split(/ in JSON| at position|, (?:\.\.\.)?"/)[0].replace(/\s+/g, ' ');
  return reason.charAt(0).toLowerCase() + reason.slice(1);
}
