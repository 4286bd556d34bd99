// The page's side of the IPC contract.
import type { Bridge, CallName, Events, InputOf, Reply, ResultOf } from "../shared/ipc";

/** The preload script puts it on the window. */
declare const feelbench: Bridge<File>;

type Arguments<N extends CallName> = undefined extends InputOf<N> ? [input?: InputOf<N>] : [input: InputOf<N>];

/** A call that the main process refused. Its message is fit to show. */
export class CallError extends Error {
  constructor(
    readonly callName: CallName,
    message: string,
  ) {
    super(message);
  }
}

/** Rejects with a `CallError`. */
export async function call<N extends CallName>(name: N, ...[input]: Arguments<N>): Promise<ResultOf<N>> {
  const reply = (await feelbench.call(name, input)) as Reply<ResultOf<N>>;
  if ("error" in reply) throw new CallError(name, reply.error);
  window.dispatchEvent(new CustomEvent("call-worked", { detail: name }));
  return reply.value;
}

/** Listens to an event from the main process, until `life` aborts. */
export function on<N extends keyof Events>(name: N, listener: (payload: Events[N]) => void, life?: AbortSignal): void {
  const stop = feelbench.listen(name, (payload) => void listener(payload as Events[N]));
  life?.addEventListener("abort", () => stop());
}

export function onCallWorked(listener: (name: CallName) => void): void {
  window.addEventListener("call-worked", (event) => listener((event as CustomEvent).detail));
}

export function openDropped(file: File): void {
  feelbench.openDropped(file);
}
