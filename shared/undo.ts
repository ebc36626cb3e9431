import { z } from 'zod';
import { inOrder, stamp, type Stamp } from './stamp';

/** Takes back, or brings back, the step whose event has the id `target`. No event is ever changed or removed. */
export const reversal = stamp.extend({ type: z.enum(['undo', 'redo']), target: z.string() });
export type Reversal = z.infer<typeof reversal>;

/** The steps that are in force, and those that redo can bring back. The next to be reversed is the last of each. */
export interface Steps<Step = Stamp> {
  done: readonly Step[];
  undone: readonly Step[];
}

const isReversal = (event: Stamp): event is Reversal =>
  'type' in event && (event.type === 'undo' || event.type === 'redo');

/** The events of `log` may come in any order. A new step ends the chance to redo, but what was undone stays undone. */
export function foldSteps<Event extends Stamp, Step extends Event>(
  log: readonly Event[],
  isStep: (event: Event) => event is Step,
): Steps<Step> {
  const steps = new Map<string, Step>();
  const undone = new Set<string>();
  let redoable: string[] = [];
  for (const event of inOrder(log)) {
    if (isStep(event)) {
      steps.set(event.id, event);
      redoable = [];
    } else if (isReversal(event)) {
      undone[event.type === 'undo' ? 'add' : 'delete'](event.target);
      redoable = redoable.filter((id) => id !== event.target);
      if (event.type === 'undo') redoable.push(event.target);
    }
  }
  return {
    done: [...steps.values()].filter(({ id }) => !undone.has(id)),
    undone: redoable.flatMap((id) => steps.get(id) ?? []),
  };
}
