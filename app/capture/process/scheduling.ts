// Asks the system to wake the capture process on time. A pad's queue holds only 64 ms of reports at 1 kHz.
import koffi from "koffi";
import { readdirSync } from "node:fs";
import { constants, setPriority } from "node:os";

/** `ProcessPowerThrottling`, and the bits of its state for slowing a process down and for ignoring its timer. */
const POWER_THROTTLING = { informationClass: 4, version: 1, executionSpeed: 0x1, ignoreTimerResolution: 0x4 };
const CURRENT_PROCESS = -1;

/**
 * Windows wakes a process every 15.6 ms unless it asks for 1 ms, and Windows 11 ignores that request from a process
 * with no visible window unless it also opts out of power throttling. Says which of the two were granted.
 */
export function askWindowsForFineTimer(): { hasTimer: boolean; isUnthrottled: boolean } {
  const beginPeriod = koffi.load("winmm.dll").func("uint32_t timeBeginPeriod(uint32_t ms)");
  const hasTimer = beginPeriod(1) === 0;
  const setInformation = koffi
    .load("kernel32.dll")
    .func("int SetProcessInformation(intptr_t process, int informationClass, void *state, uint32_t bytes)");
  const { informationClass, version, executionSpeed, ignoreTimerResolution } = POWER_THROTTLING;
  // The bits that we take control of, and then their values: both off.
  const state = Uint32Array.of(version, executionSpeed | ignoreTimerResolution, 0);
  return { hasTimer, isUnthrottled: setInformation(CURRENT_PROCESS, informationClass, state, state.byteLength) !== 0 };
}

export function askToBeWokenOnTime(): void {
  try {
    if (process.platform === "win32") askWindowsForFineTimer();
    // On Linux each thread has a priority of its own, and Electron waits for timers in another than this one.
    const ids = process.platform === "linux" ? readdirSync("/proc/self/task").map(Number) : [process.pid];
    for (const id of ids) setPriority(id, constants.priority.PRIORITY_HIGH);
  } catch {
    // Linux and macOS give a higher priority only to root. Capture works without it.
  }
}
