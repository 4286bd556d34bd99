// What is being played, and what has been. It outlasts the view, so a visit to another one loses no scores.
import { type Answer, type Arm, BlindTest } from "../../shared/play/blind-test";
import type { FrameInput } from "../../shared/play/rig";
import { type Course, Run, type Score, totalOf } from "../../shared/play/run";
import { defaultContext, differences, type Scene, SCENES } from "../../shared/play/scenes";
import type { Setup } from "../../shared/tuning/setup";
import type { Context } from "../../shared/tuning/tuning";
import type { AppState } from "../state/app-state";
import { tracked } from "../state/signals";
import { cueInput, inputName } from "./source";

const KEPT_RUNS = 50;
/** A replay always meets the same course, so that only the tuning differs between its runs. */
const REPLAY_SEED = 1;

export interface PastRun extends Score {
  number: number;
  /** The context's name, and a number that runs with the same settings share. */
  tuning: string;
  input: string;
}

/** Both tunings are fixed when the test starts. */
export interface Trial {
  test: BlindTest;
  setups: Record<Arm, Setup>;
}

interface SceneRecord {
  contextName?: string;
  /** Newest first. */
  runs: PastRun[];
  tunings: Setup[];
}

const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export class Play {
  @tracked scene = SCENES[0];
  @tracked course: Course = this.scene.create(newSeed());
  @tracked trial?: Trial;
  @tracked plannedRounds = 9;
  @tracked private records: ReadonlyMap<Scene, SceneRecord> = new Map();
  /** A run changes in place, so this is replaced to show that it has reached another task. */
  @tracked private progress: { run?: Run } = {};

  constructor(private readonly app: AppState) {}

  /** The run in progress, or the one just finished. */
  get run(): Run | undefined {
    return this.progress.run;
  }

  get isRunning(): boolean {
    return this.run?.task !== undefined;
  }

  get isBlind(): boolean {
    return this.trial?.test.isOver === false;
  }

  get runs(): readonly PastRun[] {
    return this.recordOf(this.scene).runs;
  }

  get setup(): Setup {
    const arm = this.trial?.test.next?.arm;
    return (arm && this.trial?.setups[arm]) ?? this.app.editor.current.setup;
  }

  /** Opening the view changes no context: it shows a scene that uses the current one, if there is such a scene. */
  enter(): void {
    const fitting = [this.scene, ...SCENES].find((scene) => this.contextOf(scene) === this.app.editor.current.context);
    if (fitting && fitting !== this.scene && !this.trial) this.choose(fitting);
  }

  /** The scene's context becomes the current one, which is what every control in the studio edits. */
  choose(scene: Scene): void {
    const { editor } = this.app;
    if (scene === this.scene) return;
    // Only a choice is remembered, so that a better default can still turn up among new contexts.
    const { context } = editor.current;
    if (context !== this.contextOf(this.scene)) this.updateRecord({ contextName: context.name });
    this.scene = scene;
    this.trial = undefined;
    this.useContext(this.contextOf(scene));
    editor.selection = { control: scene.controls[0], stageKey: scene.stageKey };
    this.stop();
  }

  useContext(context: Context): void {
    this.app.editor.showContext(context);
  }

  start(): void {
    const seed = this.app.input.playback ? REPLAY_SEED : (this.trial?.test.next?.courseSeed ?? newSeed());
    this.course = this.scene.create(seed);
    this.progress = { run: new Run(this.course) };
    cueInput(this.app);
  }

  /** Drops the run, and goes back to warming up. */
  stop(): void {
    this.progress = {};
    this.course = this.scene.create(newSeed());
  }

  step(frame: FrameInput): void {
    const { run } = this;
    // In a blind test the tunings are felt in their runs only, so that each gets the same time.
    if (!run?.task) return this.trial ? undefined : this.course.move(frame);
    const { task } = run;
    run.step(frame);
    if (!run.task) this.finish(totalOf(run.splits));
    if (run === this.run && run.task !== task) this.progress = { run };
  }

  startTrial(pinned: Setup): void {
    const test = new BlindTest(this.plannedRounds, newSeed());
    this.trial = { test, setups: { A: pinned, B: this.app.editor.current.setup } };
    this.stop();
  }

  answer(answer: Answer): void {
    this.changeTest((test) => test.answer(answer));
  }

  /** Ends a test and shows its result; or puts the result away. */
  endTrial(): void {
    if (this.isBlind && this.trial?.test.rounds.length) this.changeTest((test) => test.stop());
    else this.trial = undefined;
    this.stop();
  }

  private recordOf(scene: Scene): SceneRecord {
    return this.records.get(scene) ?? { runs: [], tunings: [] };
  }

  private updateRecord(change: Partial<SceneRecord>): void {
    this.records = new Map(this.records).set(this.scene, { ...this.recordOf(this.scene), ...change });
  }

  /** A test changes in place, so its trial is replaced to show that it has. */
  private changeTest(change: (test: BlindTest) => void): void {
    if (!this.trial) return;
    change(this.trial.test);
    this.trial = { ...this.trial };
  }

  private contextOf(scene: Scene): Context {
    const { contexts } = this.app.editor.game;
    return contexts.find(({ name }) => name === this.recordOf(scene).contextName) ?? defaultContext(scene, contexts);
  }

  private finish(score: Score): void {
    const name = inputName(this.app);
    document.exitPointerLock();
    if (this.trial) {
      this.changeTest((test) => test.record(score));
      // Its trail and its splits would hint at the tuning.
      return this.stop();
    }
    const record = this.recordOf(this.scene);
    const { setup, context } = this.app.editor.current;
    const known = record.tunings.findIndex((other) => differences(this.scene, setup, other).length === 0);
    const tunings = known >= 0 ? record.tunings : [...record.tunings, setup];
    const version = known >= 0 ? known + 1 : tunings.length;
    const number = (record.runs[0]?.number ?? 0) + 1;
    const entry = { ...score, number, tuning: `${context.name}, v${version}`, input: name };
    this.updateRecord({ tunings, runs: [entry, ...record.runs].slice(0, KEPT_RUNS) });
  }
}
