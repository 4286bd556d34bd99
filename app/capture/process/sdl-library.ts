// The few SDL3 functions that we call.
import koffi from "koffi";
import { existsSync } from "node:fs";
import { join } from "node:path";

const FILE_NAMES: Partial<Record<NodeJS.Platform, string>> = { win32: "SDL3.dll", darwin: "libSDL3.dylib" };

koffi.struct("SDL_GUID", { data: koffi.array("uint8_t", 16) });

const PROTOTYPES = {
  setHint: "bool SDL_SetHint(const char *name, const char *value)",
  init: "bool SDL_Init(uint32_t flags)",
  error: "const char *SDL_GetError()",
  ticksNs: "uint64_t SDL_GetTicksNS()",
  pump: "void SDL_PumpEvents()",
  peep: "int SDL_PeepEvents(void *events, int count, int action, uint32_t first, uint32_t last)",
  open: "void *SDL_OpenGamepad(uint32_t id)",
  close: "void SDL_CloseGamepad(void *pad)",
  name: "const char *SDL_GetGamepadName(void *pad)",
  path: "const char *SDL_GetGamepadPath(void *pad)",
  serial: "const char *SDL_GetGamepadSerial(void *pad)",
  vendor: "uint16_t SDL_GetGamepadVendor(void *pad)",
  product: "uint16_t SDL_GetGamepadProduct(void *pad)",
  type: "int SDL_GetRealGamepadType(void *pad)",
  axis: "int16_t SDL_GetGamepadAxis(void *pad, int axis)",
  guid: "SDL_GUID SDL_GetGamepadGUIDForID(uint32_t id)",
  connection: "int SDL_GetGamepadConnectionState(void *pad)",
  steamHandle: "uint64_t SDL_GetGamepadSteamHandle(void *pad)",
  hasSensor: "bool SDL_GamepadHasSensor(void *pad, int sensor)",
  enableSensor: "bool SDL_SetGamepadSensorEnabled(void *pad, int sensor, bool isOn)",
  version: "int SDL_GetVersion()",
};
export type Sdl = Record<keyof typeof PROTOTYPES, ReturnType<ReturnType<typeof koffi.load>["func"]>>;

/** `SDL_SensorType` */
export const SENSORS = { accelerometer: 1, gyro: 2 } as const;
const INIT_GAMEPAD = 0x2000;

const HINTS = {
  SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS: "1",
  SDL_NO_SIGNAL_HANDLERS: "1",
  // A Bluetooth pad stays in its plain mode until its sensors are switched on. With "0", Joy-Con sticks are D-pads.
  SDL_JOYSTICK_ENHANCED_REPORTS: "auto",
  // Windows tells of new pads through a message loop, which this process does not run.
  SDL_JOYSTICK_THREAD: "1",
};

/** The copy in `folder` if there is one, else the system's. */
export function sdlPath(folder: string): string {
  const name = FILE_NAMES[process.platform] ?? "libSDL3.so.0";
  return existsSync(join(folder, name)) ? join(folder, name) : name;
}

/** On macOS, Xbox pads appear only while a run loop is being pumped. */
function withRunLoop(pump: () => void): () => void {
  const foundation = koffi.load("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation");
  const createString = foundation.func(
    "void *CFStringCreateWithCString(void *allocator, const char *text, uint32_t encoding)",
  );
  const runInMode = foundation.func("int32_t CFRunLoopRunInMode(void *mode, double seconds, bool once)");
  const utf8 = 0x08000100;
  const mode = createString(null, "kCFRunLoopDefaultMode", utf8);
  return () => {
    runInMode(mode, 0, false);
    pump();
  };
}

/** Such as "3.4.18". */
export function sdlVersion(sdl: Sdl): string {
  const version: number = sdl.version();
  return [Math.floor(version / 1e6), Math.floor(version / 1000) % 1000, version % 1000].join(".");
}

export function startSdl(folder: string): Sdl {
  const library = koffi.load(sdlPath(folder));
  const sdl = Object.fromEntries(Object.entries(PROTOTYPES).map(([key, text]) => [key, library.func(text)])) as Sdl;
  for (const [name, value] of Object.entries(HINTS)) sdl.setHint(name, value);
  if (!sdl.init(INIT_GAMEPAD)) throw new Error(sdl.error());
  return process.platform === "darwin" ? { ...sdl, pump: withRunLoop(sdl.pump) as Sdl["pump"] } : sdl;
}
