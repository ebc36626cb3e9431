import type { Arena } from './arena';
import type { Matrix } from './matrix';

/** Writes a row of `output` for each row of `input`, from that row alone. */
type RowFunction = (input: Matrix, output: Matrix) => void;

const SLOTS = 2048;

/** The same function, which looks up the rows that it has lately seen. Most words of a text are such. */
export function remembering(arena: Arena, like: { input: Matrix; output: Matrix }, compute: RowFunction): RowFunction {
  const pair = (rows: number) => [like.input, like.output].map(({ columns }) => arena.matrix(rows, columns));
  const [knownInputs, knownOutputs] = pair(SLOTS);
  const [newInputs, newOutputs] = pair(like.input.rows);
  const isFilled = arena.matrix(1, SLOTS).values;
  const slotOf = ({ values, stride }: Matrix, row: number) =>
    ((1e7 * (values[row * stride] + values[row * stride + 1])) >>> 0) % SLOTS;

  function isKnown({ values, stride }: Matrix, row: number, slot: number): boolean {
    const known = knownInputs.values;
    for (let i = 0; i < stride; i++) if (known[slot * stride + i] !== values[row * stride + i]) return false;
    return isFilled[slot] === 1;
  }

  return (input, output) => {
    const newRows: number[] = [];
    for (let row = 0; row < input.rows; row++) {
      const slot = slotOf(input, row);
      if (isKnown(input, row, slot)) output.copyRows(row, knownOutputs, slot);
      else newInputs.copyRows(newRows.push(row) - 1, input, row);
    }
    compute(newInputs.slice(0, newRows.length), newOutputs.slice(0, newRows.length));
    newRows.forEach((row, i) => {
      const slot = slotOf(input, row);
      output.copyRows(row, newOutputs, i);
      knownInputs.copyRows(slot, input, row);
      knownOutputs.copyRows(slot, newOutputs, i);
      isFilled[slot] = 1;
    });
  };
}
