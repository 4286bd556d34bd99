import { removePartials } from "../files/write";
import { handle } from "../window/pages";
import type { Studio } from "../window/studio";
import { JobProcess } from "./job-process";
import type { Tasks } from "./process";

type WritingTask = "importFile" | "saveRange" | "exportCsv";

/** File work. Short tasks share `disk`; a long one shows its progress, and is cancelled by ending its process. */
export class Jobs {
  private readonly long = new JobProcess((share) => this.show(share));
  private queue: Promise<unknown> = Promise.resolve();
  private running?: { label: string; isCancelled: boolean };

  constructor(
    private readonly studio: Studio,
    readonly disk: JobProcess,
  ) {
    handle("cancelJob", () => this.cancel());
  }

  /** Undefined when it was cancelled. */
  async cancellable<N extends keyof Tasks>(
    label: string,
    name: N,
    ...args: Parameters<Tasks[N]>
  ): Promise<ReturnType<Tasks[N]> | undefined> {
    return (await this.inTurn(label, () => this.long.run(name, ...args)))?.value;
  }

  /** False when it was cancelled, which leaves no part of the file behind. */
  async writing<N extends WritingTask>(label: string, name: N, ...args: Parameters<Tasks[N]>): Promise<boolean> {
    const write = async (): Promise<void> => {
      try {
        await this.long.run(name, ...args);
      } catch (error) {
        if (this.long.lastPid) await removePartials(args[0], this.long.lastPid);
        throw error;
      }
    };
    return (await this.inTurn(label, write)) !== undefined;
  }

  /** Only the job that is showing. Those behind it go on. */
  cancel(): Promise<void> {
    if (this.running) this.running.isCancelled = true;
    return this.long.stop();
  }

  private inTurn<T>(label: string, work: () => Promise<T>): Promise<{ value: T } | undefined> {
    const result = this.queue.then(async () => {
      const job = (this.running = { label, isCancelled: false });
      this.show(0);
      try {
        return { value: await work() };
      } catch (error) {
        if (job.isCancelled) return undefined;
        throw error;
      } finally {
        this.running = undefined;
        this.studio.update({ job: undefined });
      }
    });
    this.queue = Promise.allSettled([result]);
    return result;
  }

  private show(share: number): void {
    this.studio.update({ job: { label: this.running?.label ?? "", share } });
  }
}
