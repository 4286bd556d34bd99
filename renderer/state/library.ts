import type { SessionEntry } from "../../shared/session/entry";
import type { Session } from "../../shared/session/session";
import { type Tuning, TUNING_VERSION } from "../../shared/tuning/tuning";
import { call, on } from "../bridge";
import { Lane } from "../work/lane";
import { editor } from "./editor";
import { input } from "./input";
import { Observable } from "./observable";
import { Playback } from "./playback";
import { shell } from "./shell";

/** The saved sessions: listing, recording and opening them. */
class Library extends Observable {
  /** Undefined until first asked for. */
  entries?: SessionEntry[];
  private readonly loading = new Lane("Opening the session");

  constructor() {
    super();
    on("sessionsChanged", () => void this.refresh());
  }

  async refresh(): Promise<SessionEntry[]> {
    const entries = (this.entries = await call("listSessions"));
    const { playback } = input;
    const entry = entries.find(({ id }) => id === playback?.entry.id);
    if (entry) playback?.set({ entry });
    else if (playback) input.play(undefined);
    this.changed();
    return entries;
  }

  /** Reads a session without showing it. Undefined when that was cancelled. */
  async load(id: string): Promise<{ entry: SessionEntry; session: Session } | undefined> {
    const entry = (await this.refresh()).find((other) => other.id === id);
    if (!entry || entry.problem) throw new Error(`That session cannot be opened: ${entry?.problem ?? "it is gone"}.`);
    const session = await this.loading.run("load", entry);
    return session && { entry, session };
  }

  /** Makes a session the input of every view, and plays it. */
  async open(id: string): Promise<void> {
    const loaded = await this.load(id);
    if (!loaded) return;
    const playback = new Playback(loaded.entry, loaded.session);
    input.play(playback);
    playback.toggle();
  }

  /** Opens a session in the view that suits it. */
  async retune(id: string): Promise<void> {
    await this.open(id);
    if (input.playback?.entry.id === id) shell.show(input.isLive(input.pad) ? "mouse" : "sticks");
  }

  get isRecording(): boolean {
    return shell.status.recording !== undefined;
  }

  /** Records every real pad; the demo pad if it is the one showing; and the mouse if asked. */
  async record(name: string, { mouse }: { mouse: boolean }): Promise<void> {
    input.play(undefined);
    const { controller, context } = editor.current;
    const tuning: Tuning = { feelbench: TUNING_VERSION, controllers: [controller], contexts: [context] };
    await call("startRecording", { name, tuning, demo: input.pad === input.demoPad, mouse });
  }

  stopRecording(): Promise<string | undefined> {
    return call("stopRecording");
  }
}

export const library = new Library();
