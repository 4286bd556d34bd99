// The page's side of the IPC contract.
import type { Bridge, CallName, Events, InputOf, Reply, ResultOf } from "../shared/ipc";

/** The preload script puts it on the window. */
declare const feelbench: Bridge<File>;

type Arguments<N extends CallName> = undefined extends InputOf<N> ? [input?: InputOf<N>] : [input: InputOf<N>];

/** Rejects with a message that is fit to show. */
export async function call<N extends CallName>(name: N, ...[input]: Arguments<N>): Promise<ResultOf<N>> {
  const reply = (await feelbench.call(name, input)) as Reply<ResultOf<N>>;
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}

/** Listens to an event from the main process, until `life` aborts. */
export function on<N extends keyof Events>(name: N, listener: (payload: Events[N]) => void, life?: AbortSignal): void {
  const stop = feelbench.listen(name, (payload) => void listener(payload as Events[N]));
  life?.addEventListener("abort", () => stop());
}

export function openDropped(file: File): void {
  feelbench.openDropped(file);
}
