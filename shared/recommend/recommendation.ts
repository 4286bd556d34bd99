import type { Settings } from "../stages/stages";

export type ProfileSettings = Settings<"stick", "controller">;
export const FITTED_STAGES = ["center", "shape", "snapback", "radialDeadZone"] as const;
type FittedStage = (typeof FITTED_STAGES)[number];

/** One figure of the session, without and with a recommendation. */
export interface Effect {
  label: string;
  before: string;
  after: string;
}

export type Recommendation = {
  [K in FittedStage]: {
    stage: K;
    /** The inner and the outer dead zone are two recommendations, each with its own half of that stage. */
    params: K extends "radialDeadZone" ? { inner: number } | { outer: number } : NonNullable<ProfileSettings[K]>;
  };
}[FittedStage] & {
  title: string;
  /** The parameters, to read. */
  value: string;
  /** One line. */
  reason: string;
  margin: string;
  /** Null where the session could not show it, and the value is a usual one. */
  effect: Effect | null;
};

/** The settings with these recommendations in place and switched on. Other stages stay as they are. */
export function applyRecommendations(
  settings: ProfileSettings | undefined,
  recommendations: readonly Recommendation[],
): ProfileSettings {
  const { bypass = [], ...applied } = settings ?? {};
  for (const { stage, params } of recommendations) {
    if (stage !== "radialDeadZone") Object.assign(applied, { [stage]: params });
    else applied.radialDeadZone = { inner: 0, outer: 0, ...applied.radialDeadZone, ...params };
  }
  const stillBypassed = bypass.filter((key) => recommendations.every(({ stage }) => stage !== key));
  return stillBypassed.length > 0 ? { ...applied, bypass: stillBypassed } : applied;
}

export function describeEffect({ label, before, after }: Effect): string {
  return `${label}: ${before} before, ${after} after`;
}
