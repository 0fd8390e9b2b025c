import { CodedError, messageOf, wordingOf } from '../../locale/phrase';
import type { Call, Reply } from './channel';

export interface Handler {
  readonly name: string;
  answer(input: unknown): unknown;
}

export function handle<Input, Output>(
  call: Call<Input, Output>,
  answer: (input: Input) => NoInfer<Output> | Promise<NoInfer<Output>>,
): Handler {
  return {
    name: call.name,
    answer(input) {
      const checked = call.input.safeParse(input);
      if (checked.success) return answer(checked.data);
      const [{ path, message }] = checked.error.issues;
      throw new TypeError(`Bad request to ${[call.name, ...path.map(String)].join('.')}: ${message}`);
    },
  };
}

export type Dispatch = (name: unknown, input: unknown) => Promise<Reply>;

/** Routes untrusted requests to their handlers. It never rejects. */
export function createDispatch(handlers: readonly Handler[]): Dispatch {
  const byName = new Map<unknown, Handler>(handlers.map((handler) => [handler.name, handler]));
  return async (name, input) => {
    const handler = byName.get(name);
    if (!handler) return { ok: false, message: `This build of Koma does not offer ${String(name)}.` };
    try {
      return { ok: true, value: await handler.answer(input) };
    } catch (error) {
      return { ok: false, message: messageOf(error), wording: wordingOf(error) };
    }
  };
}

export function valueOf<Output>(reply: Reply): Output {
  if (!reply.ok) throw new CodedError(reply.wording ?? reply.message);
  return reply.value as Output;
}
