import { failure, unwrap, type Outcome } from '#shared/outcome';
import { UserError } from '#shared/user-error';
import type { FromEngine, ToEngine } from './relay-calls';
import type { CallAnswerer, Reply } from './serve-calls';

export interface EngineClient {
  /** A cancelled call rejects at once, while the worker winds it down. */
  call: CallAnswerer;
}

/** A process that relays calls to the engine's worker thread. */
interface EngineProcess {
  postMessage(message: ToEngine): void;
  on(event: 'message', listener: (message: FromEngine) => void): unknown;
  on(event: 'exit', listener: () => void): unknown;
  kill(): unknown;
}

/** A process that is aborted or killed cannot say why. */
const LIKELY_CAUSE = 'it may have run out of memory';

/** Sends calls to a process made by `launch`. If that dies, its calls fail and the next call launches another. */
export function createEngineClient(launch: () => EngineProcess): EngineClient {
  const unfinished = new Map<number, (reply: Reply) => void>();
  let lastId = 0;
  let engine: EngineProcess | undefined = start();

  function start(): EngineProcess {
    const started = launch();
    function giveUp(cause: string): void {
      if (engine !== started) return;
      engine = undefined;
      const outcome = failure(new UserError(`The engine stopped (${cause}). Try again to restart it.`));
      for (const hear of unfinished.values()) hear({ outcome });
    }
    started.on('message', (message) => {
      if ('stopped' in message) {
        giveUp(message.stopped);
        started.kill();
      } else unfinished.get(message.id)?.(message.reply);
    });
    started.on('exit', () => giveUp(LIKELY_CAUSE));
    return started;
  }

  return {
    async call(name, request, { signal, report }) {
      signal.throwIfAborted();
      const id = ++lastId;
      const outcome = await new Promise<Outcome<unknown>>((resolve) => {
        function finish(result: Outcome<unknown>): void {
          unfinished.delete(id);
          signal.removeEventListener('abort', cancel);
          resolve(result);
        }
        function cancel(): void {
          engine?.postMessage({ cancel: id });
          finish(failure(signal.reason));
        }
        engine ??= start();
        engine.postMessage({ id, name, request });
        unfinished.set(id, (reply) => ('outcome' in reply ? finish(reply.outcome) : report(reply.progress)));
        signal.addEventListener('abort', cancel);
      });
      return unwrap(outcome);
    },
  };
}
